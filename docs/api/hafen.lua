---@meta
-- The API of Stenness, for editors. It is generated: changes here have no effect.

---@type { id: string, dir: string }
ADDON = {}

---Declares a test. It exists only in the files of the tests folder.
---@param name string
---@param body fun(t: Test)
function test(name, body) end

---@class Point
---@field x number
---@field y number

---@class TextOptions
---@field font? Font
---@field color? number[]|{ r: number, g: number, b: number, a?: number }
---@field width? number Wraps at this many pixels.

---@class Size
---@field w number
---@field h number

---@class LocaleDocument
---@field text? table<string, table<string, string>> By surface or `*`, then by the English string.
---@field pattern? { surface: string, match: string, text: string }[] Tried in order. `match` has to match the whole string, and `%1$s` in `text` is its first group.

---@class LocaleInfo
---@field installed boolean
---@field entries number
---@field patterns number
---@field surfaces string[]
---@field misses number

---@class TimeInfo
---@field clock? number
---@field dayFraction? number
---@field night? boolean
---@field season? "autumn"|"spring"|"summer"|"winter"
---@field moon? number
---@field yearFraction? number

---@class SessionInfo
---@field user string
---@field character? string
---@field exists boolean
---@field current boolean

---The parts of a window, from its outer corner.
---@class Chrome
---@field frame Size
---@field content Rect
---@field caption? Point
---@field plate? { x: number, y: number, w: number, h: number, styled: boolean } `styled` says that a rule paints it.
---@field sizer? Point
---@field close Rect

---An inventory's cells. `blocked` lists those that take no item, from 1, 1.
---@class InventoryGrid
---@field w number
---@field h number
---@field blocked Point[]

---@class WidgetInfo
---@field type string
---@field role? string
---@field res? string
---@field id? number
---@field pos Point
---@field size Size
---@field visible boolean
---@field enabled boolean
---@field text? string
---@field owned boolean
---@field addon? string

---@class Properties
---@field font? Font|NamedFont
---@field color? ColorSequence|number[]|{ r: number, g: number, b: number, a?: number }
---@field emboss? boolean|{ texture: Surface }
---@field glow? { color: number[]|{ r: number, g: number, b: number, a?: number }, radius: number }
---@field bg? Surface|Surface[]
---@field picture? Surface
---@field border? Border
---@field padding? SidesTable|number|number[]
---@field margin? SidesTable|number|number[]
---@field caption? Spot
---@field sizer? Surface
---@field closeButton? Surface
---@field position? Point|number[]
---@field size? Size|number[]
---@field anchor? Anchor

---A value for each side of a fight.
---@class Sides
---@field mine number
---@field theirs number

---@class OpponentInfo
---@field id number
---@field ip? Sides
---@field give? Sides
---@field last? string

---A ring round what is seen of a thing.
---@class Outline
---@field color Rgba
---@field width number Design pixels, from 1 to 8.

---@class GobInfo
---@field id number
---@field x number
---@field y number
---@field angle number
---@field name? string
---@field isplayer? boolean
---@field hp? number
---@field moving boolean
---@field speed? number
---@field speech? string
---@field icon? string
---@field overlays? string[] The resource of each of the game's overlays on it.
---@field sdt? number[]
---@field pose? string[]
---@field materials? string[]
---@field visible boolean
---@field tint? Rgba
---@field outline? Outline

---@class CuriosityTable
---@field lp number
---@field attention number
---@field cost number
---@field time number In seconds.

---Each part is 0..255.
---@class Rgba
---@field r number
---@field g number
---@field b number
---@field a number

---@class SegmentInfo
---@field index number
---@field value number
---@field color Rgba

---@class FoodInfo
---@field fep? FepInfo
---@field hunger? HungerInfo

---@class StudySlotInfo
---@field res? string
---@field name? string
---@field lp? number
---@field attention? number
---@field cost? number
---@field time? number
---@field progress? number

---@class WoundInfo
---@field id number
---@field name? string
---@field res? string
---@field severity? string
---@field parentid number
---@field level number

---@class QuestInfo
---@field id number
---@field title? string
---@field res? string
---@field status? "disabled"|"done"|"failed"|"pending"
---@field mtime number

---@class CombatActionInfo
---@field res? string
---@field name? string
---@field cooldown number

---@class ChatMessageInfo
---@field text string
---@field kind string
---@field color? Rgba
---@field time number
---@field mine boolean
---@field speaker? number A kin id.

---@class KinInfo
---@field id number
---@field name string
---@field group number
---@field color? Rgba
---@field online boolean

---One recorded frame. Times are milliseconds.
---@class FrameSample
---@field frameno number
---@field t number When it ended, in seconds of the client's clock.
---@field ms number From the end of the frame before it, so with the waiting.
---@field addons number Spent in addons' callbacks.
---@field phases { dwait: number, dsp: number, ltick: number, stick: number, utick: number, sessions: number, draw: number, aux: number, wait: number }
---@field gpuMs? number Once it is known, and where the browser has timer queries.

---What one addon cost in the latest frame, and over the history. Times are milliseconds.
---@class AddonRow
---@field id string
---@field ms number
---@field msAvg number
---@field msPeak number
---@field share number Of the frame.
---@field calls { events: number, draw: number, timers: number, hooks: number, widgets: number, exports: number }
---@field cost { events: number, draw: number, timers: number, hooks: number, widgets: number, exports: number }
---@field scopes table<string, ScopeCost>

---@class WidgetTypeRow
---@field type string
---@field count number
---@field tickMs number
---@field drawMs number
---@field tickSelfMs number
---@field drawSelfMs number
---@field selfMs number

---@class WidgetRow
---@field type string
---@field id? number The server's id for it.
---@field owner? string The addon that made it.
---@field tickMs number
---@field drawMs number
---@field tickSelfMs number
---@field drawSelfMs number
---@field selfMs number

---@class PassRow
---@field name string
---@field cpuMs number
---@field gpuMs? number

---@class OverheadTier
---@field name string
---@field ms number
---@field share number
---@field modelledMs number
---@field method "model"
---@field hits number Probes in a frame.

---@class LoaderCounters
---@field queued number Resources that wait for their turn.
---@field loading number Resources that are being fetched.
---@field resQueue number The two together.
---@field resLoaded number
---@field defer? { queued: number, busy: number, poolSize: number } The background workers, where there are any.

---@class SessionCounters
---@field live number Sessions that are logged in.
---@field addonsLive number

---@class TextCacheCounters
---@field maxEntries number
---@field maxBytes number
---@field maxEntryBytes number
---@field total { entries: number, bytes: number, hits: number, misses: number, evictions: number, hitRate?: number, owners: number } Of every addon together.
---@field entries number
---@field bytes number
---@field hits number
---@field misses number
---@field evictions number
---@field hitRate? number Absent until something has been looked up.

---@class SurfaceCounters
---@field live number
---@field culled number
---@field uploads number
---@field frames number The client's frames so far, to hold `uploads` against.

---@class EntityCounters
---@field placed number
---@field waiting number

---@class TimerInfo
---@field interval number
---@field repeats boolean
---@field alive boolean
---@field due? number

---In world units, with z up. One glTF metre is one tile.
---@class MeshBounds
---@field min Vector
---@field max Vector
---@field extent Vector

---@class MeshInfo
---@field prims number
---@field textured number How many of the primitives have a colour texture.
---@field lit number How many are shaded by the world's lights, which is all of them.
---@field textures number
---@field verts number
---@field tris number

---A place as it is saved: the server's id of a grid, which is the same in every session, and units from its corner.
---@class DurableForm
---@field gridId string
---@field x number
---@field y number

---@class Tile
---@field id number This session's number for the kind of ground.
---@field name? string The name of its resource.

---The last argument of every verb that waits. Ending a wait does not take back what was already sent.
---@class WaitOptions
---@field timeout? number Seconds until the wait fails.
---@field signal? any

---Holds its top and left edges, but not its bottom and right ones.
---@class Rect
---@field x number
---@field y number
---@field w number
---@field h number

---@class BindingInfo
---@field id string
---@field key? string
---@field default? string
---@field assigned boolean
---@field down boolean

---@class OptionInfo
---@field name string
---@field type "boolean"|"choice"|"number"|"text"
---@field value boolean|number|string
---@field default boolean|number|string
---@field min? number
---@field max? number
---@field choices? string[]

---What the HUD offers the `drop` hook when an entry of the action menu is dragged.
---@class DroppedThing
---@field kind "pagina"
---@field res string

---@class NamedFont
---@field builtin? string `sans`, `serif`, `mono` or `fraktur`.
---@field asset? string The path of a font file of the addon's.
---@field size? number
---@field bold? boolean
---@field italic? boolean
---@field aa? boolean

---Several colours, handed out in turn: listed, or spread round the colour wheel.
---@class ColorSequence
---@field palette? (number[]|{ r: number, g: number, b: number, a?: number })[]
---@field generate? { step: number, saturation: number, brightness: number }

---@class Surface
---@field mode? "stretch"|"tile"
---@field hover? Surface
---@field pressed? Surface
---@field disabled? Surface
---@field checked? Surface
---@field color? number[]|{ r: number, g: number, b: number, a?: number }
---@field image? ImageAsset
---@field asset? string
---@field res? string
---@field at? "bottom"|"bottomleft"|"bottomright"|"center"|"left"|"right"|"top"|"topleft"|"topright"
---@field offset? Point|number[]

---Art that is cut by `slice`, the client's own frame by `box`, or a line by `color` and `width`.
---@class Border
---@field slice? SidesTable|number|number[]
---@field box? string
---@field width? number
---@field mode? "stretch"|"tile"
---@field parts? Surface[]
---@field color? number[]|{ r: number, g: number, b: number, a?: number }
---@field image? ImageAsset
---@field asset? string
---@field res? string

---@class SidesTable
---@field l number
---@field t number
---@field r number
---@field b number

---@class Spot
---@field at? "bottom"|"bottomleft"|"bottomright"|"center"|"left"|"right"|"top"|"topleft"|"topright"
---@field offset? Point|number[]

---@class Anchor
---@field to? "screen"|Widget
---@field at? "bottom"|"bottomleft"|"bottomright"|"center"|"left"|"right"|"top"|"topleft"|"topright"
---@field offset? Point|number[]

---@class OverlayInfo
---@field key string
---@field exists boolean
---@field drawn boolean
---@field kind? "draw"|"text"
---@field text? string

---@class PartyMemberInfo
---@field id number
---@field x? number
---@field y? number
---@field color Rgba
---@field leader boolean

---@class FepInfo
---@field cap number
---@field total number
---@field entries FoodEntryInfo[]

---@class HungerInfo
---@field level number
---@field label string
---@field efficacy number

---@class FoodEntryInfo
---@field res? string
---@field name? string
---@field amount number

---@class ConditionInfo
---@field desc string
---@field status? "disabled"|"done"|"failed"|"pending"
---@field text? string

---@class ManeuverInfo
---@field res? string
---@field name? string
---@field avail number
---@field used number

---@class MarkerInfo
---@field name string
---@field type "player"|"system"
---@field seg string
---@field tc Point
---@field color? Rgba
---@field onmap? boolean
---@field icon? string
---@field x? number These three are there while it is in the segment of the character on screen.
---@field y? number
---@field dist? number

---@class Offset
---@field x number
---@field y number
---@field z? number

---@class EntityInfo
---@field kind string
---@field position? DurableForm
---@field rotate number
---@field scale number
---@field alpha number
---@field visible boolean
---@field clickable boolean
---@field exists boolean
---@field drawn boolean
---@field failed boolean What it shows could not be loaded, so it will never be drawn.
---@field tint? Rgba
---@field outline? Outline
---@field anchor? number The id of the object that it follows.
---@field offset? Offset
---@field res? string
---@field mesh? string
---@field image? string
---@field facing? string
---@field border? Outline
---@field occluded? boolean
---@field pieces? DurableForm[][]

---An addon as of the last load.
---@class AddonInfo
---@field id string
---@field name string
---@field version? string
---@field author? string
---@field description? string
---@field status "auto-disabled"|"disabled"|"error"|"loaded"|"manifest error"|"not loaded"|"outdated"
---@field reason? string Why it is not running.

---@class ScopeCost
---@field ms number
---@field msAvg number
---@field msPeak number
---@field calls number

---A table as its addon declared it. Every name has been checked to be a plain identifier.
---@class Schema
---@field name string
---@field columns Column[]
---@field key string[]
---@field indexes string[][]

---@class Vector
---@field x number
---@field y number
---@field z number

---A layer to write. Which fields it may have depends on its type.
---@class LayerSpec
---@field type "audio2"|"image"|"neg"|"obst"|"pagina"|"props"|"tex"|"tooltip"
---@field id? number|string
---@field text? string
---@field clip? DataAsset
---@field volume? number
---@field image? ImageAsset
---@field z? number
---@field subz? number
---@field nooff? boolean
---@field offset? Point
---@field tsz? Point
---@field scale? number
---@field meta? table<string, any>
---@field hotspot? Point
---@field box? { x: number, y: number, w: number, h: number }
---@field rings? Point[][]
---@field props? table<string, any>

---@class SegmentInfoTable
---@field id string
---@field current boolean The character on screen stands in it.
---@field markers number How many it has.

---A tile within its grid.
---@class Cell
---@field x number
---@field y number

---@class RecordedTile
---@field name? string Of its tileset.
---@field prio number Among the tilesets of its grid, a higher one lies on top.

---@class GridInfo
---@field id string
---@field seg? string
---@field sc? Point
---@field pos? Point Its north-west corner, in the coordinates of the character on screen.
---@field live boolean
---@field mtime? number
---@field loaded boolean Its ground has been read.
---@field failed boolean Its picture will never come, since it has no ground that can be read.
---@field size Size

---@class IconCategoryInfo
---@field name string
---@field res string
---@field show boolean
---@field notify boolean

---@class OverlayToggleInfo
---@field tag "cplot"|"prov"|"realm"|"vlg"
---@field where "map"|"world"
---@field what string
---@field shown? boolean
---@field held boolean

---@class PlacingInfo
---@field name? string
---@field position? DurableForm
---@field facing number
---@field exists boolean

---@class StudyTotals
---@field lp number
---@field attention number
---@field cost number In experience points.

---@class FightSummaryInfo
---@field maxact number
---@field used number

---@class GobOverlayInfo
---@field key string
---@field native boolean
---@field count number
---@field kind? string
---@field world? boolean Whether it stands in the world, and is not painted over it.
---@field res? string
---@field height? number
---@field sdt? number[][]

---@class MaterialSlotInfo
---@field index number
---@field wire number
---@field native? string
---@field material? string
---@field drawn? string
---@field id? number Of the `mat2` layer in force. Absent for a resource's first.

---@class Column
---@field name string
---@field type "boolean"|"integer"|"json"|"real"|"text"

---@class MapImageInfo
---@field source "map"
---@field what string
---@field size Size
---@field disposed boolean
---@field width number
---@field height number

---@class AttrInfo
---@field base number
---@field comp number

---@class SkillInfo
---@field name string
---@field res? string
---@field cost number
---@field known boolean

---@class CredoInfo
---@field name string
---@field res? string
---@field acquired boolean
---@field pursuing boolean
---@field level? number
---@field levelTotal? number
---@field quest? number
---@field questTotal? number
---@field questId? number

---@class ExperienceInfo
---@field name? string
---@field res string
---@field score number
---@field mtime number

---@class DeckCardInfo
---@field key? string
---@field res? string
---@field name? string
---@field used number

---@class SchoolInfo
---@field name string

---@class PieceInfo
---@field exists boolean
---@field ring? DurableForm[]

---@class MaskInfo
---@field tag string
---@field grid string Its id.
---@field count number
---@field area? Rect

---@class hafen
hafen = {}

---The accounts that are logged in.
---@return Sessions
function hafen.session() end

---The screen as a whole.
---@return ClientUi
function hafen.ui() end

---Lines for the player.
---@return Log
function hafen.log() end

---What happens in the client, and the messages between its widgets and the server.
---@return Bus
function hafen.event() end

---The client's options, its addons and its speed.
---@return ClientSection
function hafen.client() end

---Work for later.
---@return Timers
function hafen.timer() end

---The caller's console commands.
---@return Commands
function hafen.console() end

---Says that Steam is unavailable.
---@return Steam
function hafen.steam() end

---The addon's own database: saved vars, typed tables and SQL.
---@return Store
function hafen.store() end

---Reads and writes JSON.
---@return Json
function hafen.json() end

---HTTP requests to approved hosts.
---@return Http
function hafen.http() end

---Live connections to approved hosts.
---@return WebSockets
function hafen.websocket() end

---The files that the addon ships.
---@return Assets
function hafen.asset() end

---The client's own fonts.
---@return Fonts
function hafen.font() end

---The game's resources.
---@return Resources
function hafen.resource() end

---Translations of what the client shows.
---@return Locale
function hafen.locale() end

---The ground that has been explored, and its markers.
---@return ExploredMap
function hafen.map() end

---The game's sound clips.
---@return Sounds
function hafen.sound() end

---The game's clock and calendar.
---@return Time
function hafen.time() end

---Things of your own that stand in the world.
---@return Virtual
function hafen.virtual() end

---What a test is given. The character stands in the practice world, and time passes only when one of these verbs makes it. Each kind of input is followed by three frames.
---@class Test
local Test = {}

---The character's session.
---@return Session
function Test:session() end

---Lets that many seconds pass, in frames of 16 ms, for the client and the world alike.
---@param seconds number
---@return Test
function Test:advance(seconds) end

---Lets time pass until the condition gives a true value, and gives that. It fails after `seconds`, by default 30.
---@param condition fun(): any
---@param seconds? number
---@return any
function Test:waitFor(condition, seconds) end

---The one widget that matches, among the addons' windows and the game's. It fails for none, or for several.
---@param selector string
---@return Widget
function Test:find(selector) end

---Clicks the middle of a widget, or a pixel. Button 1 is left, and 3 is right.
---@param target Point|Widget|string
---@param button? number
---@param mods? number
---@return Test
function Test:click(target, button, mods) end

---Moves the pointer there.
---@param target Point|Widget|string
---@return Test
function Test:hover(target) end

---Drags with the left button.
---@param from Point|Widget|string
---@param to Point|Widget|string
---@return Test
function Test:drag(from, to) end

---Rolls the wheel there. Positive notches scroll down.
---@param target Point|Widget|string
---@param notches number
---@return Test
function Test:wheel(target, notches) end

---Types into whatever has the keyboard. A line break is Enter.
---@param text string
---@return Test
function Test:type(text) end

---Presses a key such as `F5` or `Ctrl+K`, and holds it for `seconds`.
---@param key string
---@param seconds? number
---@return Test
function Test:key(key, seconds) end

---Gives one of the addon's hotkeys a key, as the player would in the options.
---@param hotkey string
---@param key string
---@return Test
function Test:assign(hotkey, key) end

---Runs a line of the console, given without its colon.
---@param line string
---@return Test
function Test:command(line) end

---Has the server put an item in the inventory. `wear` is how often gear has been used.
---@param item "amulet"|"apple"|"axe"|"barley"|"belt"|"block"|"blueberries"|"board"|"branch"|"bread"|"cabbage"|"chanterelle"|"cloak"|"harebell"|"hide"|"horse"|"knife"|"lingonberries"|"meat"|"porridge"|"roast"|"rowanberries"|"silver"|"skewer"|"spear"|"stone"|"tusk"|"waterskin"|"wreath"
---@param state? { quality?: number, wear?: number }
---@return Test
function Test:give(item, state) end

---Has the server teach the character to hunt, and start a fight with a new animal beside it.
---@param animal "boar"|"deer"|"hare"|"hen"|"sheep"
---@return Test
function Test:fight(animal) end

---Saves the interface as `tests/screenshots/NAME.png`. The world is drawn flat, from above.
---@param name string
---@return Test
function Test:screenshot(name) end

---The lines that have been logged or printed since the addon was loaded.
---@return string[]
function Test:logged() end

---Fails unless the two are equal. Tables are compared by their contents.
---@param actual any
---@param expected any
---@return Test
function Test:equal(actual, expected) end

---Fails unless the function raises an error, whose message holds `part`.
---@param action fun()
---@param part? string
---@return Test
function Test:raises(action, part) end

---The accounts that are logged in, oldest first. A string filter matches a part of the account's name.
---@class Sessions
local Sessions = {}

---The members that pass the filter, as a new array.
---@param filter? (fun(member: Session): any)|string|nil
---@return Session[]
function Sessions:list(filter) end

---How many members pass the filter.
---@param filter? (fun(member: Session): any)|string|nil
---@return number
function Sessions:count(filter) end

---The first member that passes the filter.
---@param filter? (fun(member: Session): any)|string|nil
---@return Session|nil
function Sessions:find(filter) end

---Always a Session, whether or not that account is logged in.
---@param user string
---@return Session
function Sessions:get(user) end

---The session on screen. Writing `nil` shows the login screen, with everyone still online.
---@return Session|nil
---@overload fun(self: Sessions, session: Session|nil): Sessions
function Sessions:current() end

---The names of the remembered accounts.
---@return string[]
function Sessions:saved() end

---Logs a remembered account in, in the background, and plays its first character. A failure is logged. Needs `session.add`.
---@param user string
---@return Session
function Sessions:add(user) end

---Deletes a remembered login. A session of that account stays online. Needs `session.forget`.
---@param user string
---@return Sessions
function Sessions:forget(user) end

---Logs that session out. Needs `session.close`.
---@param session Session
---@return Sessions
function Sessions:remove(session) end

---The screen, and the builders of widgets. What you build stands at 100, 100 in the addon layer, which is drawn over every session and the login screen, until you give it a `parent` or a `position`.
---@class ClientUi
local ClientUi = {}

---The top of the addon layer.
---@return Widget
function ClientUi:root() end

---Device pixels to a design pixel. Every length in the API is in design pixels.
---@return number
function ClientUi:scale() end

---The deepest widget at a point of the screen: the one that a click there reaches first.
---@param x number
---@param y number
---@return Widget|nil
function ClientUi:hit(x, y) end

---The widget whose tooltip shows at a point of the screen.
---@param x number
---@param y number
---@return Widget|nil
function ClientUi:tipAt(x, y) end

---The pointer.
---@return Mouse
function ClientUi:mouse() end

---What you paint over everything.
---@return Overlays
function ClientUi:overlay() end

---Your stylesheet.
---@return Sheet
function ClientUi:sheet() end

---The words that selectors and rules know.
---@return Roles
function ClientUi:role() end

---The box that `g:text` would take with the same options.
---@param text number|string
---@param options? TextOptions|nil
---@return Size
function ClientUi:measure(text, options) end

---A framed window that the player can drag and close. Its content is 200 by 140 until you size it.
---@return Widget
function ClientUi:window() end

---A bare box of 200 by 140, to paint on or to put controls in.
---@return Widget
function ClientUi:widget() end

---A surface that lays its children out from top to bottom, and fits them.
---@return Widget
function ClientUi:column() end

---A surface that lays its children out from left to right, and fits them.
---@return Widget
function ClientUi:row() end

---A surface that shows another widget again: see `source`.
---@return Widget
function ClientUi:mirror() end

---A line of text, which resizes to fit: see `text`.
---@return Widget
function ClientUi:label() end

---A picture: see `source`.
---@return Widget
function ClientUi:image() end

---A horizontal rule.
---@return Widget
function ClientUi:separator() end

---A bar that is filled by its `value`, from 0 to 1.
---@return Widget
function ClientUi:progress() end

---A button: see `text`, `image` and the event `Pressed`.
---@return Widget
function ClientUi:button() end

---A checkbox: see `text`, `value` and the event `Changed`.
---@return Widget
function ClientUi:check() end

---One choice among labels: see `rows`, `value` and the event `Changed`.
---@return Widget
function ClientUi:radio() end

---A line to type in: see `value` and the events `Changed` and `Submitted`.
---@return Widget
function ClientUi:entry() end

---A whole number on a rail: see `range`, `value` and the event `Changed`.
---@return Widget
function ClientUi:slider() end

---A bare scrollbar, with the verbs of a slider.
---@return Widget
function ClientUi:scrollbar() end

---A box that scrolls the children which outgrow it.
---@return Widget
function ClientUi:scroll() end

---A list with one row picked: see `rows`, `value` and the event `Changed`.
---@return Widget
function ClientUi:listbox() end

---A listbox that shows only its pick until it is clicked.
---@return Widget
function ClientUi:dropdown() end

---A list of actions: see `rows` and the event `Selected`.
---@return Widget
function ClientUi:menu() end

---Cells that you paint: see `rows`, `cellSize` and the event `Cell`.
---@return Widget
function ClientUi:grid() end

---Rows in named columns: see `columns` and `rows`.
---@return Widget
function ClientUi:table() end

---A button with which the player sets the key of one of your hotkeys: see `bind`.
---@return Widget
function ClientUi:keybinding() end

---Lines for the player.
---@class Log
local Log = {}

---Shows a line in the console, tagged with who wrote it. Any value but nil is turned into text.
---@param value any
---@return Log
function Log:write(value) end

---What happens in the client. Handlers of one key run in the order they were added, and cannot disturb each other.
---@class Bus
local Bus = {}

---An unknown key raises.
---@param key "Load"|"Disable"|"Update"|"SessionAdded"|"SessionEnteredWorld"|"SessionSelected"|"SessionRemoved"|"GobAdded"|"GobRemoved"|"GobOverlayAdded"|"GobOverlayRemoved"|"GobSdtChanged"|"GobOverlaySdtChanged"|"EquipChanged"|"FlowerMenuAdded"|"FlowerMenuRemoved"|"MeterAdded"|"MeterRemoved"|"MeterChanged"|"BuffAdded"|"BuffRemoved"|"BuffChanged"|"ActionbarChanged"|"FepChanged"|"StudyChanged"|"WoundChanged"|"QuestAdded"|"QuestCompleted"|"QuestFailed"|"OpponentAdded"|"OpponentRemoved"|"OpponentChanged"|"OpponentSelected"|"OpeningAdded"|"OpeningRemoved"|"OpeningChanged"|"ManeuverUsed"|"CombatActionChanged"|"ChannelAdded"|"ChannelRemoved"|"ChannelSelected"|"MessageAdded"|"KinChanged"|"MarkerChanged"|"GhostClicked"|"SpriteClicked"|"ObjectClicked"|"PatchClicked"|"SteamStatsLoaded"|"AchievementUnlocked"
---@param handler function
---@return Sub
---@overload fun(self: Bus, key: "Load", handler: fun()): Sub
---@overload fun(self: Bus, key: "Disable", handler: fun()): Sub
---@overload fun(self: Bus, key: "Update", handler: fun(seconds: number)): Sub
---@overload fun(self: Bus, key: "SessionAdded", handler: fun(session: Session)): Sub
---@overload fun(self: Bus, key: "SessionEnteredWorld", handler: fun(session: Session)): Sub
---@overload fun(self: Bus, key: "SessionSelected", handler: fun(session: Session)): Sub
---@overload fun(self: Bus, key: "SessionRemoved", handler: fun(session: Session)): Sub
---@overload fun(self: Bus, key: "GobAdded", handler: fun(gob: Gob)): Sub
---@overload fun(self: Bus, key: "GobRemoved", handler: fun(gob: Gob)): Sub
---@overload fun(self: Bus, key: "GobOverlayAdded", handler: fun(event: GobOverlayEvent)): Sub
---@overload fun(self: Bus, key: "GobOverlayRemoved", handler: fun(event: GobOverlayEvent)): Sub
---@overload fun(self: Bus, key: "GobSdtChanged", handler: fun(event: GobSdtEvent)): Sub
---@overload fun(self: Bus, key: "GobOverlaySdtChanged", handler: fun(event: GobOverlaySdtEvent)): Sub
---@overload fun(self: Bus, key: "EquipChanged", handler: fun(items: Item[], session: Session)): Sub
---@overload fun(self: Bus, key: "FlowerMenuAdded", handler: fun(petals: Petal[], session: Session)): Sub
---@overload fun(self: Bus, key: "FlowerMenuRemoved", handler: fun(label: string|nil, session: Session)): Sub
---@overload fun(self: Bus, key: "MeterAdded", handler: fun(meter: Meter, session: Session)): Sub
---@overload fun(self: Bus, key: "MeterRemoved", handler: fun(meter: Meter, session: Session)): Sub
---@overload fun(self: Bus, key: "MeterChanged", handler: fun(meter: Meter, session: Session)): Sub
---@overload fun(self: Bus, key: "BuffAdded", handler: fun(buff: Buff, session: Session)): Sub
---@overload fun(self: Bus, key: "BuffRemoved", handler: fun(buff: Buff, session: Session)): Sub
---@overload fun(self: Bus, key: "BuffChanged", handler: fun(buff: Buff, session: Session)): Sub
---@overload fun(self: Bus, key: "ActionbarChanged", handler: fun(slot: Slot, session: Session)): Sub
---@overload fun(self: Bus, key: "FepChanged", handler: fun(food: Food, session: Session)): Sub
---@overload fun(self: Bus, key: "StudyChanged", handler: fun(slots: StudySlot[], session: Session)): Sub
---@overload fun(self: Bus, key: "WoundChanged", handler: fun(wounds: Wound[], session: Session)): Sub
---@overload fun(self: Bus, key: "QuestAdded", handler: fun(quest: Quest, session: Session)): Sub
---@overload fun(self: Bus, key: "QuestCompleted", handler: fun(quest: Quest, session: Session)): Sub
---@overload fun(self: Bus, key: "QuestFailed", handler: fun(quest: Quest, session: Session)): Sub
---@overload fun(self: Bus, key: "OpponentAdded", handler: fun(opponent: Opponent, session: Session)): Sub
---@overload fun(self: Bus, key: "OpponentRemoved", handler: fun(opponent: Opponent, session: Session)): Sub
---@overload fun(self: Bus, key: "OpponentChanged", handler: fun(opponent: Opponent, session: Session)): Sub
---@overload fun(self: Bus, key: "OpponentSelected", handler: fun(opponent: Opponent, session: Session)): Sub
---@overload fun(self: Bus, key: "OpeningAdded", handler: fun(opening: Opening, opponent: Opponent|nil, session: Session)): Sub
---@overload fun(self: Bus, key: "OpeningRemoved", handler: fun(opening: Opening, opponent: Opponent|nil, session: Session)): Sub
---@overload fun(self: Bus, key: "OpeningChanged", handler: fun(opening: Opening, opponent: Opponent|nil, session: Session)): Sub
---@overload fun(self: Bus, key: "ManeuverUsed", handler: fun(resource: string, opponent: Opponent|nil, session: Session)): Sub
---@overload fun(self: Bus, key: "CombatActionChanged", handler: fun(action: CombatAction, session: Session)): Sub
---@overload fun(self: Bus, key: "ChannelAdded", handler: fun(channel: Channel, session: Session)): Sub
---@overload fun(self: Bus, key: "ChannelRemoved", handler: fun(channel: Channel, session: Session)): Sub
---@overload fun(self: Bus, key: "ChannelSelected", handler: fun(channel: Channel, session: Session)): Sub
---@overload fun(self: Bus, key: "MessageAdded", handler: fun(message: ChatMessage, session: Session)): Sub
---@overload fun(self: Bus, key: "KinChanged", handler: fun(kin: Kin[], session: Session)): Sub
---@overload fun(self: Bus, key: "MarkerChanged", handler: fun(markers: Markers)): Sub
---@overload fun(self: Bus, key: "GhostClicked", handler: fun(event: EntityClick)): Sub
---@overload fun(self: Bus, key: "SpriteClicked", handler: fun(event: EntityClick)): Sub
---@overload fun(self: Bus, key: "ObjectClicked", handler: fun(event: EntityClick)): Sub
---@overload fun(self: Bus, key: "PatchClicked", handler: fun(event: EntityClick)): Sub
function Bus:on(key, handler) end

---The messages that widgets send to the server.
---@return ActionStream
function Bus:action() end

---The messages that the server sends to widgets.
---@return MessageStream
function Bus:message() end

---The client itself: its options, its addons and its speed.
---@class ClientSection
local ClientSection = {}

---Whether the running code is part of the step: bus events, timers and the answers to requests.
---@return boolean
function ClientSection:stepping() end

---Frames in the last second.
---@return number
function ClientSection:fps() end

---The heap, as `profiling():memory()` gives it.
---@return { heapUsed?: number, heapFree?: number, heapTotal?: number, heapMax?: number, allocPerFrame?: number }
function ClientSection:memory() end

---The client's options, the caller's own, and the hotkeys.
---@return Options
function ClientSection:options() end

---The installed addons, and the libraries among them.
---@return Addons
function ClientSection:addons() end

---Where the time goes.
---@return Profiling
function ClientSection:profiling() end

---The caller's live timers. Those that are due run on the step, after `Update`, in the order they were made.
---@class Timers
local Timers = {}

---The members that pass the filter, as a new array.
---@param filter? (fun(member: Timer): any)|string|nil
---@return Timer[]
function Timers:list(filter) end

---How many members pass the filter.
---@param filter? (fun(member: Timer): any)|string|nil
---@return number
function Timers:count(filter) end

---The first member that passes the filter.
---@param filter? (fun(member: Timer): any)|string|nil
---@return Timer|nil
function Timers:find(filter) end

---Runs the handler once. A negative delay is zero.
---@param seconds number
---@param handler fun()
---@return Timer
function Timers:after(seconds, handler) end

---Runs the handler again and again, at most once a step, until it is cancelled. An error does not cancel it.
---@param seconds number
---@param handler fun()
---@return Timer
function Timers:every(seconds, handler) end

---The caller's own console commands. A string filter matches a part of the name.
---@class Commands
local Commands = {}

---The members that pass the filter, as a new array.
---@param filter? (fun(member: Sub): any)|string|nil
---@return Sub[]
function Commands:list(filter) end

---How many members pass the filter.
---@param filter? (fun(member: Sub): any)|string|nil
---@return number
function Commands:count(filter) end

---The first member that passes the filter.
---@param filter? (fun(member: Sub): any)|string|nil
---@return Sub|nil
function Commands:find(filter) end

---Adds the command `:name`. The handler gets the words after it: double quotes group, and a backslash escapes. The newest handler of a name takes it over, but the client's own commands cannot be taken.
---@param name string
---@param handler fun(words: string[])
---@return Sub
function Commands:on(name, handler) end

---The caller's command of that name.
---@param name string
---@return Sub|nil
function Commands:get(name) end

---Steam, which this client does not talk to.
---@class Steam
local Steam = {}

---Always false.
---@return boolean
function Steam:available() end

---Always false.
---@return boolean
function Steam:ready() end

---The addon's own SQLite file, shared by all characters. Every call answers at once.
---@class Store
local Store = {}

---A table that is saved for you: assign into it. It is the same table each time, and empty at first.
---@param name string
---@return table<string, any>
function Store:var(name) end

---The names of the addon's own vars, sorted.
---@return string[]
function Store:list() end

---Saves the addon's own vars now. Raises, with its path, on a value that a var cannot hold.
---@return Store
function Store:flush() end

---Where the file is, and how large the database is.
---@return { file: string, bytes: number }
function Store:info() end

---Starts to declare a table: go on with `column`, `key` and `index`, and end with `create`.
---@param name string
---@return TableDeclaration
function Store:table(name) end

---Runs one statement that answers no rows, with a value for each `?`. Gives how many rows it changed.
---@param sql string
---@param ... boolean|number|string|nil
---@return number
function Store:exec(sql, ...) end

---Runs one statement that answers rows, with a value for each `?`. A row is keyed by column label, without its NULLs.
---@param sql string
---@param ... boolean|number|string|nil
---@return (table<string, number|string>)[]
function Store:query(sql, ...) end

---Calls `work` with the arguments and gives its results. If it raises, all that it wrote is undone. It does not nest.
---@param work fun(...: any): any
---@param ... any
---@return any
function Store:transaction(work, ...) end

---Rebuilds the file, which gives back the room that deleted rows took.
---@return Store
function Store:vacuum() end

---Converts between JSON and tables. A document has at most 8 million characters and 256 levels.
---@class Json
local Json = {}

---Reads a document, or raises with the line and offset of its first mistake. `null` is nil, which leaves a hole in a list. Of two equal names the last counts. An object of just `gridId`, `x` and `y` becomes a Position.
---@param text string
---@return any
function Json:parse(text) end

---Writes a value on one line. A table whose keys are 1 to n is a list, as is an empty one; in any other, number keys become names. Raises, with the path, on a function, a handle, a cycle or a Position that is not durable.
---@param value any
---@return string
function Json:encode(value) end

---Requests to approved hosts. It is the collection of those that are pending; a string filter matches a part of the URL.
---@class Http
local Http = {}

---The members that pass the filter, as a new array.
---@param filter? (fun(member: Request): any)|string|nil
---@return Request[]
function Http:list(filter) end

---How many members pass the filter.
---@param filter? (fun(member: Request): any)|string|nil
---@return number
function Http:count(filter) end

---The first member that passes the filter.
---@param filter? (fun(member: Request): any)|string|nil
---@return Request|nil
function Http:find(filter) end

---A GET that is not yet sent. Percent-encode whatever you put into the URL.
---@param url string
---@return Request
function Http:request(url) end

---The same as `request`.
---@param url string
---@return Request
function Http:get(url) end

---A POST that is not yet sent. A table is sent as JSON.
---@param url string
---@param body? string|table
---@return Request
function Http:post(url, body) end

---Connections to approved hosts. It is the collection of the live ones; a string filter matches a part of the URL.
---@class WebSockets
local WebSockets = {}

---The members that pass the filter, as a new array.
---@param filter? (fun(member: Connection): any)|string|nil
---@return Connection[]
function WebSockets:list(filter) end

---How many members pass the filter.
---@param filter? (fun(member: Connection): any)|string|nil
---@return number
function WebSockets:count(filter) end

---The first member that passes the filter.
---@param filter? (fun(member: Connection): any)|string|nil
---@return Connection|nil
function WebSockets:find(filter) end

---A connection to a `wss://` address, not yet opened.
---@param url string
---@return Connection
function WebSockets:connection(url) end

---The files that the addon has loaded from its folder, in that order. A string filter matches a part of the path.
---@class Assets
local Assets = {}

---The members that pass the filter, as a new array.
---@param filter? (fun(member: DataAsset|FontAsset|ImageAsset|MeshAsset): any)|string|nil
---@return (DataAsset|FontAsset|ImageAsset|MeshAsset)[]
function Assets:list(filter) end

---How many members pass the filter.
---@param filter? (fun(member: DataAsset|FontAsset|ImageAsset|MeshAsset): any)|string|nil
---@return number
function Assets:count(filter) end

---The first member that passes the filter.
---@param filter? (fun(member: DataAsset|FontAsset|ImageAsset|MeshAsset): any)|string|nil
---@return DataAsset|FontAsset|ImageAsset|MeshAsset|nil
function Assets:find(filter) end

---Loads a file, typed by its extension. The same file is the same handle. Raises if it is missing, bad or outside the folder.
---@param path string
---@return DataAsset|FontAsset|ImageAsset|MeshAsset
function Assets:get(path) end

---The paths of the files directly inside one of the addon's folders, or inside its own, sorted.
---@param folder? string
---@return string[]
function Assets:files(folder) end

---Drops an asset. An image then draws nothing, and the next `get` gives a new handle.
---@param asset DataAsset|FontAsset|ImageAsset|MeshAsset
---@return Assets
function Assets:remove(asset) end

---The client's own fonts. A file of yours is loaded through `hafen.asset()`. A string filter matches a part of the name.
---@class Fonts
local Fonts = {}

---The members that pass the filter, as a new array.
---@param filter? (fun(member: Font): any)|string|nil
---@return Font[]
function Fonts:list(filter) end

---How many members pass the filter.
---@param filter? (fun(member: Font): any)|string|nil
---@return number
function Fonts:count(filter) end

---The first member that passes the filter.
---@param filter? (fun(member: Font): any)|string|nil
---@return Font|nil
function Fonts:find(filter) end

---One of `sans`, `serif`, `mono` and `fraktur`.
---@param name "fraktur"|"mono"|"sans"|"serif"
---@return Font
function Fonts:get(name) end

---The resources that the client holds. A string filter matches a part of the name.
---@class Resources
local Resources = {}

---The members that pass the filter, as a new array.
---@param filter? (fun(member: Resource): any)|string|nil
---@return Resource[]
function Resources:list(filter) end

---How many members pass the filter.
---@param filter? (fun(member: Resource): any)|string|nil
---@return number
function Resources:count(filter) end

---The first member that passes the filter.
---@param filter? (fun(member: Resource): any)|string|nil
---@return Resource|nil
function Resources:find(filter) end

---The handle for any name, held or not. It fetches nothing.
---@param name string
---@return Resource
function Resources:get(name) end

---The addon's one catalogue of translations. It changes only what is drawn: reads and selectors still see English.
---@class Locale
local Locale = {}

---Replaces the catalogue, at once if it is installed. `text` maps a surface or `*` to English strings and their translations. `pattern` is a list of `surface`, `match` (a regular expression without look-around or back-references) and `text`, in which `%1$s` is the first group. A bad document raises and changes nothing.
---@param document LocaleDocument
---@return Locale
function Locale:load(document) end

---Makes it what the client shows, over any other addon's, and starts a fresh round of misses.
---@return Locale
function Locale:install() end

---Gives the client its own words back.
---@return Locale
function Locale:release() end

---What is loaded, and whether it is installed.
---@return LocaleInfo
function Locale:info() end

---The first 512 of the client's strings that had no entry since `install`. A string filter matches a part of the text.
---@return MissCollection
function Locale:miss() end

---The explored map of the character on screen, which all characters of its world share. It is empty until it has been opened.
---@class ExploredMap
local ExploredMap = {}

---Its connected stretches of ground.
---@return Segments
function ExploredMap:segment() end

---Its grids.
---@return RecordedGrids
function ExploredMap:grid() end

---Its markers.
---@return Markers
function ExploredMap:marker() end

---The kinds of icon that the maps can draw.
---@return IconCategories
function ExploredMap:icon() end

---The switches for claims and provinces.
---@return OverlayToggles
function ExploredMap:display() end

---Sounds by name. `sfx/msg`, `sfx/error`, `sfx/stenness/alarm` and the map's bells and knocks need no server.
---@class Sounds
local Sounds = {}

---The same object for the same name, whether or not there is such a resource.
---@param name string
---@return Sound
function Sounds:get(name) end

---Those that the caller is playing, and that pass the filter.
---@param filter? (fun(member: Sound): any)|string|nil
---@return SoundCollection
function Sounds:sounding(filter) end

---The game's clock and calendar, from the session on screen or else from any. All is nil until a server has told it.
---@class Time
local Time = {}

---Game seconds since the world began. About three pass in a real one.
---@return number|nil
function Time:clock() end

---0 is midnight, and 0.5 is noon.
---@return number|nil
function Time:dayFraction() end

---Whether it is night.
---@return boolean|nil
function Time:night() end

---The season's name.
---@return "autumn"|"spring"|"summer"|"winter"|nil
function Time:season() end

---The moon's phase, from 0 to 1.
---@return number|nil
function Time:moon() end

---How much of the year has passed, from 0 to 1.
---@return number|nil
function Time:yearFraction() end

---All of them, read together.
---@return TimeInfo
function Time:info() end

---Things of your own in the world. They show in whichever session is on screen, wherever it has their ground.
---@class Virtual
local Virtual = {}

---The game's own models.
---@return Ghosts
function Virtual:ghost() end

---Your images.
---@return Sprites
function Virtual:sprite() end

---Your glTF models.
---@return Models
function Virtual:object() end

---Widgets.
---@return Panels
function Virtual:widget() end

---Shapes on the ground.
---@return Patches
function Virtual:patch() end

---All kinds at once.
---@return Entities
function Virtual:entity() end

---Hides or shows all of them, and leaves each one's own `visible` as it is.
---@return boolean
---@overload fun(self: Virtual, visible: boolean): Virtual
function Virtual:visible() end

---Works a widget of yours that shows at a pixel. `amount` is the button, or the wheel's notches. False if none is there. Needs `virtual.click`.
---@param gesture "MouseDown"|"MouseMove"|"MouseUp"|"Wheel"
---@param x number
---@param y number
---@param amount? number
---@return boolean
function Virtual:click(gesture, x, y, amount) end

---One account. It stays the same object through a change of character, a logout and the next login.
---@class Session
local Session = {}

---Whether the account is logged in.
---@return boolean
function Session:exists() end

---The account's name.
---@return string
function Session:user() end

---The name of the character being played.
---@return string|nil
function Session:character() end

---A snapshot.
---@return SessionInfo
function Session:info() end

---The ground and the objects that its character can see.
---@return World
function Session:world() end

---Its character.
---@return Player
function Session:player() end

---The radial menu that a right click opens.
---@return FlowerMenu
function Session:flowermenu() end

---Its chat channels.
---@return Channels
function Session:chat() end

---Its health, stamina and energy.
---@return Meters
function Session:meter() end

---What affects its character for a while.
---@return Buffs
function Session:buff() end

---How fast its character moves.
---@return Speeds
function Session:speed() end

---The slots of its action bar.
---@return ActionBar
function Session:actionbar() end

---Its menu of actions.
---@return ActionMenu
function Session:menugrid() end

---The recipe that is open.
---@return Craft
function Session:craft() end

---Its attributes, skills and food.
---@return CharacterSheet
function Session:char() end

---The curiosities that it studies.
---@return Study
function Session:study() end

---Its quests, open and ended.
---@return Quests
function Session:quest() end

---Its wounds.
---@return Wounds
function Session:wound() end

---Its combat schools, and the fight that it is in.
---@return Fight
function Session:fight() end

---Those whom its character knows.
---@return KinList
function Session:kin() end

---Those in its party.
---@return Party
function Session:party() end

---The saved vars of the character that it plays.
---@return CharacterStore
function Session:store() end

---Its widgets.
---@return SessionUi
function Session:ui() end

---The console, as typed at this session.
---@return SessionConsole
function Session:console() end

---Logs out. Needs `session.close`.
---@return Session
function Session:close() end

---Any piece of the interface: the client's, another addon's or your own. All lengths are design pixels.
---@class Widget
local Widget = {}

---False once it has left its tree. Reads then give `nil`, and writes do nothing.
---@return boolean
function Widget:exists() end

---The class that a selector names with `@`, such as `Window`.
---@return string|nil
function Widget:type() end

---What it is for, as a selector names it. Most widgets have no role.
---@return string|nil
function Widget:role() end

---The resource that it stands for, such as an item's.
---@return string|nil
function Widget:res() end

---The server's id for it, if the server made it.
---@return number|nil
function Widget:id() end

---The character in whose tree it stands. `nil` in the addon layer and on the login screen.
---@return Session|nil
function Widget:session() end

---What its addon calls it, read as `addon/word`. Write one word, once, on a widget of your own.
---@return string|nil
---@overload fun(self: Widget, word: string): Widget
function Widget:name() end

---The id of the addon that built it.
---@return string|nil
function Widget:addon() end

---Whether you built it. Any other widget is borrowed.
---@return boolean
function Widget:owned() end

---Whether it matches a selector.
---@param selector string
---@return boolean
function Widget:is(selector) end

---What it stands in. A widget of your own can be given a parent until the next step. A borrowed one can be taken into a surface of yours in the same tree at any time, and `nil` gives it back.
---@return Widget|nil
---@overload fun(self: Widget, parent: Widget|nil): Widget
function Widget:parent() end

---Its direct children, back to front.
---@return WidgetCollection
function Widget:children() end

---Visits it and all in it, depth first. A visit that returns `false` skips that widget's children.
---@param visit fun(widget: Widget, depth: number): any
---@return Widget
function Widget:walk(visit) end

---The one match among it and all in it. Two or more raise.
---@param selector string
---@return Widget|nil
function Widget:match(selector) end

---Every match among it and all in it, in tree order.
---@param selector string
---@return Widget[]
function Widget:matchAll(selector) end

---The deepest widget of this subtree at a point of the screen.
---@param point Point
---@return Widget|nil
function Widget:hit(point) end

---Its corner in its parent. On the screen, 100 pixels of it stay in view, and it follows when the screen resizes.
---@return Point|nil
---@overload fun(self: Widget, x: number|nil, y?: number): Widget
function Widget:position() end

---Its corner on the screen.
---@return Point|nil
function Widget:rootPos() end

---Its box, or a window's content. A width alone does for a column or a row, and for a control of a fixed height.
---@return Size|nil
---@overload fun(self: Widget, w: number|nil, h?: number): Widget
function Widget:size() end

---Fits a window or a bare surface to its children. One of your own goes on following them until it is sized.
---@return Widget
function Widget:pack() end

---The room between the children of a column or a row.
---@return number|nil
---@overload fun(self: Widget, gap: number): Widget
function Widget:gap() end

---Whether it is drawn. One addon at a time can hide a borrowed widget, which also takes the key that opens it. Teardown leaves it hidden, so show it again from `Disable`.
---@return boolean|nil
---@overload fun(self: Widget, visible: boolean): Widget
function Widget:visible() end

---Its band among its siblings, from -9 to 9. A higher band is always in front.
---@return number|nil
---@overload fun(self: Widget, band: number|nil): Widget
function Widget:z() end

---Puts it in front of the others of its band. This is never undone.
---@return Widget
function Widget:raise() end

---Puts it behind the others of its band. This is never undone.
---@return Widget
function Widget:lower() end

---Where the parts of a window's frame are.
---@return Chrome|nil
function Widget:chrome() end

---The widget that the player presses to drag this one. A press on it then does nothing else.
---@return Widget|nil
---@overload fun(self: Widget, handle: Widget|nil): Widget
function Widget:draggable() end

---The widget that the player presses to resize this one, or `true` for the corner grip of a window of your own.
---@return Widget|boolean|nil
---@overload fun(self: Widget, handle: Widget|boolean|nil): Widget
function Widget:resizable() end

---Puts it where it was last left under this name, and saves each later move. The record is the character's in a session's tree and everyone's in the layer, unless a store says whose. `nil` deletes the record.
---@return string|nil
---@overload fun(self: Widget, name: string|nil, store?: any): Widget
function Widget:remember() end

---Hides the window round this widget, and has that window's key show and hide your own. `nil` destroys yours.
---@param view Widget|nil
---@return Widget
function Widget:replace(view) end

---What you have put in place of the window round this widget.
---@return Widget|nil
function Widget:replacement() end

---What it says. Written on a label, a button or a checkbox. On a borrowed one, `nil` gives the client's text back.
---@return string|nil
---@overload fun(self: Widget, text: string|nil): Widget
function Widget:text() end

---A window's caption. On a borrowed one, `nil` gives the client's back.
---@return string|nil
---@overload fun(self: Widget, title: string|nil): Widget
function Widget:title() end

---What shows when the pointer rests on it. Yours may have markup, and `""` clears it.
---@return string|nil
---@overload fun(self: Widget, text: string): Widget
function Widget:tooltip() end

---Whether it takes input. Disabling a container disables all in it, without changing what they read.
---@return boolean|nil
---@overload fun(self: Widget, enabled: boolean): Widget
function Widget:enabled() end

---Whether keys come its way: true of the field that is typed in, and of the window round it.
---@return boolean|nil
function Widget:focused() end

---What a control holds. A write never fires `Changed`. On a borrowed control it acts as the player would, reaches the server, and needs the permission `widget.value`. A setting in Options also needs `client.settings`, and the console's line `console.run`.
---@return any
---@overload fun(self: Widget, value: any): Widget
function Widget:value() end

---The bounds of a slider or a scrollbar. Narrowing them moves the value without a `Changed`.
---@return { min: number, max: number }|nil
---@overload fun(self: Widget, min: number, max: number): Widget
function Widget:range() end

---Joins a control to one of your options, so that each follows the other: a checkbox to a boolean, a slider to a number, a dropdown or a radio to a choice, an entry to a text. A key button takes one of your hotkeys' bindings.
---@return Binding|Option|nil
---@overload fun(self: Widget, option: Binding|Option|nil): Widget
function Widget:bind() end

---The name of the resource whose picture it shows.
---@return string|nil
function Widget:picture() end

---Makes a button or a checkbox one of pictures, until the next step. A button takes `up`, `down` and perhaps `hover`; a checkbox takes `up`, `down`, `hoverUp` and `hoverDown`.
---@return table<string, ImageAsset|string>|nil
---@overload fun(self: Widget, up: ImageAsset|string, down: ImageAsset|string, hover?: ImageAsset|string, hoverDown?: ImageAsset|string): Widget
function Widget:image() end

---What an image shows: an asset or a resource's name. For a mirror, a widget of any tree.
---@return ImageAsset|Widget|string|nil
---@overload fun(self: Widget, source: ImageAsset|Widget|string): Widget
function Widget:source() end

---The rows of a list, which are strings or tables with `icon` and `text`, or of a grid or a table, which are anything. Writing them clears the selection. A borrowed list gives a Row for each, in view or not.
---@return table|nil
---@overload fun(self: Widget, rows: table): Widget
function Widget:rows() end

---The height of a list's rows. It can be written until the next step.
---@return number|nil
---@overload fun(self: Widget, height: number): Widget
function Widget:rowHeight() end

---The box of a grid's cells. It can be written until the next step.
---@return Size|nil
---@overload fun(self: Widget, w: number, h: number): Widget
function Widget:cellSize() end

---A table's columns, each with `title`, `width` and `of(row)`, which gives a string. Written until the next step.
---@return table|nil
---@overload fun(self: Widget, columns: table): Widget
function Widget:columns() end

---On a row of a borrowed list, the row that it shows.
---@return Row|number|string|nil
function Widget:row() end

---On a row of a list that sorts people into groups, that row's group.
---@return number|nil
function Widget:group() end

---What a search list is narrowed to. `""` ends the search.
---@return string|nil
---@overload fun(self: Widget, text: string): Widget
function Widget:search() end

---The item that an icon shows.
---@return Item|nil
function Widget:item() end

---The items that it shows, at any depth. A string filter matches a part of the item's name.
---@return ItemCollection
function Widget:items() end

---An inventory's size in cells, and its blocked cells.
---@return InventoryGrid|nil
function Widget:grid() end

---Puts the item in hand into an inventory, with its top left corner at a cell from 1, 1. Needs `item.transfer`.
---@param cell Point
---@return Widget
function Widget:put(cell) end

---A snapshot, or `nil` once it is gone.
---@return WidgetInfo|nil
function Widget:info() end

---Listens until the widget goes. A key that this widget does not have raises, and lists those that it has.
---@param key "MouseDown"|"MouseUp"|"MouseMove"|"Wheel"|"Removed"|"Dragged"|"Resized"|"Draw"|"Update"|"Close"|"Drop"|"Pressed"|"Changed"|"Submitted"|"Selected"|"Cell"|"Search"|"ItemAdded"|"ItemRemoved"
---@param handler function
---@return Sub
---@overload fun(self: Widget, key: "MouseDown", handler: fun(event: ButtonEvent)): Sub
---@overload fun(self: Widget, key: "MouseUp", handler: fun(event: ButtonEvent)): Sub
---@overload fun(self: Widget, key: "MouseMove", handler: fun(event: PointerEvent)): Sub
---@overload fun(self: Widget, key: "Wheel", handler: fun(event: WheelEvent)): Sub
---@overload fun(self: Widget, key: "Removed", handler: fun()): Sub
---@overload fun(self: Widget, key: "Dragged", handler: fun(event: DragEvent)): Sub
---@overload fun(self: Widget, key: "Resized", handler: fun(event: SizeEvent)): Sub
---@overload fun(self: Widget, key: "Draw", handler: fun(event: DrawEvent)): Sub
---@overload fun(self: Widget, key: "Update", handler: fun(seconds: number)): Sub
---@overload fun(self: Widget, key: "Close", handler: fun(event: CancelableEvent)): Sub
---@overload fun(self: Widget, key: "Drop", handler: fun(event: DropEvent)): Sub
---@overload fun(self: Widget, key: "Pressed", handler: fun(event: ControlEvent|nil)): Sub
---@overload fun(self: Widget, key: "Changed", handler: fun(value: any)): Sub
---@overload fun(self: Widget, key: "Submitted", handler: fun(text: any)): Sub
---@overload fun(self: Widget, key: "Selected", handler: fun(row: any)): Sub
---@overload fun(self: Widget, key: "Cell", handler: fun(event: CellEvent|ControlEvent)): Sub
---@overload fun(self: Widget, key: "Search", handler: fun(event: SearchEvent)): Sub
---@overload fun(self: Widget, key: "ItemAdded", handler: fun(item: Item)): Sub
---@overload fun(self: Widget, key: "ItemRemoved", handler: fun(item: Item)): Sub
function Widget:on(key, handler) end

---The keys that `on` takes for this widget.
---@return string[]
function Widget:events() end

---Sends the server a message from a widget that the server made. A table with `x` and `y` is a coordinate. Needs `widget.send`.
---@param message string
---@param ... any
---@return Widget
function Widget:send(message, ...) end

---The font of a surface's `g:text`, where a call names none.
---@return Font|nil
---@overload fun(self: Widget, font: Font): Widget
function Widget:font() end

---The look of a widget of your own where no rule says otherwise. An empty table drops it.
---@return Properties|nil
---@overload fun(self: Widget, properties: Properties): Widget
function Widget:stock() end

---Your rule for this widget and all in it. It is stronger than any sheet.
---@return Rule
function Widget:rule() end

---What its stock and the rules that name it come to, or `nil` if there are none.
---@return Properties|nil
function Widget:style() end

---What you paint over it, clipped to its box.
---@return Overlays
function Widget:overlay() end

---Gives back all that you hold on it and on all in it, and destroys what you built into it.
---@return Widget
function Widget:revert() end

---Removes a widget of your own, with all in it.
---@return Widget
function Widget:destroy() end

---The one pointer.
---@class Mouse
local Mouse = {}

---Pixels from the left of the screen.
---@return number
function Mouse:x() end

---Pixels from the top of the screen.
---@return number
function Mouse:y() end

---Whether Shift is held.
---@return boolean
function Mouse:shift() end

---Whether Ctrl is held.
---@return boolean
function Mouse:ctrl() end

---Whether Alt is held.
---@return boolean
function Mouse:alt() end

---The deepest widget under it.
---@return Widget|nil
function Mouse:over() end

---A cursor that shows everywhere: a resource's name, or a short one under `gfx/hud/curs`. `nil` drops yours.
---@return string|nil
---@overload fun(self: Mouse, name: string|nil): Mouse
function Mouse:cursor() end

---The object under it. It is known only while you listen for `PickChanged`.
---@return Gob|nil
function Mouse:pick() end

---The place on the ground under it. It is known only while you listen for `PickChanged`.
---@return Position|nil
function Mouse:ground() end

---An unknown key raises.
---@param key "PickChanged"
---@param handler function
---@return Sub
---@overload fun(self: Mouse, key: "PickChanged", handler: fun(gob: Gob|nil)): Sub
function Mouse:on(key, handler) end

---Takes the pointer at once, until a button comes up.
---@return Grab
function Mouse:grab() end

---Your overlays on one thing, in the order that they paint. A string filter matches a part of the key.
---@class Overlays
local Overlays = {}

---The members that pass the filter, as a new array.
---@param filter? (fun(member: Overlay): any)|string|nil
---@return Overlay[]
function Overlays:list(filter) end

---How many members pass the filter.
---@param filter? (fun(member: Overlay): any)|string|nil
---@return number
function Overlays:count(filter) end

---The first member that passes the filter.
---@param filter? (fun(member: Overlay): any)|string|nil
---@return Overlay|nil
function Overlays:find(filter) end

---A new overlay on top of the others. It replaces any that has the key.
---@param key string
---@return Overlay
function Overlays:add(key) end

---The one that has the key.
---@param key string
---@return Overlay|nil
function Overlays:get(key) end

---Ends one. A key that names nothing does nothing.
---@param overlay Overlay|string
---@return Overlays
function Overlays:remove(overlay) end

---Your addon's one stylesheet. Once it is installed, each edit shows at once.
---@class Sheet
local Sheet = {}

---The rule for a site key, for `*`, or for a selector. It is the same object each time.
---@param selector string
---@return Rule
function Sheet:rule(selector) end

---The rules that say something, in the order that breaks ties.
---@return Rule[]
function Sheet:rules() end

---Replaces every rule by a table from selectors to properties, ordered by selector. One fault changes nothing.
---@param rules table<string, Properties>
---@return Sheet
function Sheet:load(rules) end

---Applies it, over every sheet that was installed before.
---@return Sheet
function Sheet:install() end

---Whether it applies.
---@return boolean
function Sheet:installed() end

---Stops applying it. It keeps its rules.
---@return Sheet
function Sheet:release() end

---The client's own look, as `load` takes it, or that of one site. Art that is drawn by code is left out.
---@param site? string
---@return Properties|table<string, Properties>
function Sheet:stock(site) end

---A snapshot.
---@return { installed: boolean, rules: string[] }
function Sheet:info() end

---Every role and site. A string filter matches a part of the name.
---@class Roles
local Roles = {}

---The members that pass the filter, as a new array.
---@param filter? (fun(member: Role): any)|string|nil
---@return Role[]
function Roles:list(filter) end

---How many members pass the filter.
---@param filter? (fun(member: Role): any)|string|nil
---@return number
function Roles:count(filter) end

---The first member that passes the filter.
---@param filter? (fun(member: Role): any)|string|nil
---@return Role|nil
function Roles:find(filter) end

---The one of that name.
---@param name string
---@return Role|nil
function Roles:get(name) end

---A creature that the character fights. A later fight with it gives the same object.
---@class Opponent
local Opponent = {}

---The id of its object.
---@return number
function Opponent:id() end

---Its object, which may be out of sight.
---@return Gob
function Opponent:gob() end

---Whether the character still fights it.
---@return boolean
function Opponent:exists() end

---The initiative that each has on the other.
---@return Sides|nil
function Opponent:ip() end

---Who has offered peace.
---@return Sides|nil
function Opponent:give() end

---The resource of the move that it made last.
---@return string|nil
function Opponent:last() end

---Its openings. A string filter matches the name or the resource.
---@return OpeningCollection
function Opponent:opening() end

---A snapshot. Once the fight with it is over, it holds only the id.
---@return OpponentInfo
function Opponent:info() end

---A subscription. It ends with `off`, or when its addon does.
---@class Sub
local Sub = {}

---What it listens to.
---@return string
function Sub:key() end

---Stops listening. Safe to repeat.
---@return Sub
function Sub:off() end

---An object in the world: a tree, a house, an animal, a character. Once it is out of sight, reads give nil and writes do nothing. A look that is written shows in every session, until the last of them loses sight of it or your addon ends.
---@class Gob
local Gob = {}

---The server's number for it.
---@return number
function Gob:id() end

---Whether it is in sight.
---@return boolean
function Gob:exists() end

---The sessions that can see it now.
---@return Viewers
function Gob:sessions() end

---The name of its resource, such as `gfx/terobjs/trees/oak`.
---@return string|nil
function Gob:name() end

---Where it is now, with its motion counted.
---@return Position|nil
function Gob:position() end

---Radians: 0 is east, growing toward south.
---@return number|nil
function Gob:facing() end

---From 0 to 1, which is undamaged. Nil for what cannot be damaged.
---@return number|nil
function Gob:health() end

---Whether it is under way.
---@return boolean|nil
function Gob:moving() end

---World units a second. Nil while it stands.
---@return number|nil
function Gob:speed() end

---What its speech bubble says.
---@return string|nil
function Gob:speech() end

---The name of its icon on the map, once that has loaded.
---@return string|nil
function Gob:icon() end

---Whether it is a player's character.
---@return boolean|nil
function Gob:player() end

---The kin whose character or hearth fire it is.
---@return Kin|nil
function Gob:kin() end

---The member of this character's party that it is.
---@return PartyMember|nil
function Gob:party() end

---To another gob, or to the player.
---@param other? Gob
---@return number|nil
function Gob:distance(other) end

---The state bytes that came with its resource, such as a crop's stage. Nil for a character or an animal.
---@return number[]|nil
function Gob:sdt() end

---The names of the poses that a character or an animal is in. Nil for other things.
---@return string[]|nil
function Gob:pose() end

---The rings that it covers on the ground. Nil if it has none, and until its resource has loaded.
---@return Position[][]|nil
function Gob:hitbox() end

---Labels and painters at it: yours, and the game's own.
---@return GobOverlays
function Gob:overlay() end

---The materials that the server has dressed it in.
---@return Materials
function Gob:materials() end

---How large it is drawn. 1 is its own size.
---@return number|nil
---@overload fun(self: Gob, scale: number): Gob
function Gob:scale() end

---Whether its model is drawn. A hidden one cannot be clicked.
---@return boolean|nil
---@overload fun(self: Gob, visible: boolean): Gob
function Gob:visible() end

---A colour that is mixed into it, by that colour's alpha.
---@return { r: number, g: number, b: number, a: number }|nil
---@overload fun(self: Gob, color: number[]|{ r: number, g: number, b: number, a?: number }|nil): Gob
function Gob:tint() end

---A ring round what is seen of it, 2 pixels wide unless you say. In Lua, reading gives the colour and the width.
---@return Outline|nil
---@overload fun(self: Gob, color: number[]|{ r: number, g: number, b: number, a?: number }|nil, width?: number): Gob
function Gob:outline() end

---A snapshot.
---@return GobInfo|nil
function Gob:info() end

---Something was attached to an object, or has left it.
---@class GobOverlayEvent
local GobOverlayEvent = {}

---The object that it is about.
---@return Gob
function GobOverlayEvent:gob() end

---Its key: for one of the game's, the name of its resource.
---@return string
function GobOverlayEvent:key() end

---Whether the game put it there.
---@return boolean
function GobOverlayEvent:native() end

---An object's state has changed, as when a crop grows or a gate opens.
---@class GobSdtEvent
local GobSdtEvent = {}

---The object that it is about.
---@return Gob
function GobSdtEvent:gob() end

---The new state bytes.
---@return number[]
function GobSdtEvent:sdt() end

---The state of an object's overlays has changed.
---@class GobOverlaySdtEvent
local GobOverlaySdtEvent = {}

---The object that it is about.
---@return Gob
function GobOverlaySdtEvent:gob() end

---Its key: for one of the game's, the name of its resource.
---@return string
function GobOverlaySdtEvent:key() end

---Whether the game put it there.
---@return boolean
function GobOverlaySdtEvent:native() end

---The state bytes of each overlay with that key, oldest first.
---@return number[][]
function GobOverlaySdtEvent:sdt() end

---A thing in an inventory, worn or in hand, or the picture of one, as in a recipe. When it moves, the server makes a new one, and this one no longer exists. What its tooltip says is `nil` until that has arrived.
---@class Item
local Item = {}

---Whether it is still where it was found.
---@return boolean
function Item:exists() end

---Whether all that its tooltip names has loaded, so that a `nil` means that it has no such thing.
---@return boolean
function Item:ready() end

---The name of its resource, such as `gfx/invobjs/apple`.
---@return string|nil
function Item:res() end

---What a player calls it. `undefined` for a moment after it arrives, until its resource has loaded.
---@return string|nil
function Item:name() end

---The number shown on it, if any. On gear that can be gilded, it counts the gildings.
---@return number|nil
function Item:quantity() end

---How far round the wedge over its icon goes, from 0 to 1, if it has one.
---@return number|nil
function Item:progress() end

---Its wear. `cur` rises with use, and at `max` it is worn out.
---@return { cur: number, max: number }|nil
function Item:durability() end

---A stack has none of its own.
---@return number|nil
function Item:quality() end

---What studying it takes and gives, if it can be studied.
---@return Curiosity|nil
function Item:curiosity() end

---What it holds. `nil` for an item that holds nothing.
---@return Contents|nil
function Item:contents() end

---The item that it is inside, such as its stack.
---@return Item|nil
function Item:container() end

---Its top left cell in its inventory, from 1, 1. `nil` inside another item.
---@return Point|nil
function Item:cell() end

---How many cells it takes. `nil` until its picture has loaded.
---@return Size|nil
function Item:size() end

---The names of the equipment slots that it fills. Empty if it is not worn.
---@return string[]
function Item:slots() end

---The server's id for it. `nil` once it is gone, and for a mere picture.
---@return number|nil
function Item:handle() end

---All that it says of itself, as a plain table.
---@return { res?: string, name?: string, quantity?: number, progress?: number, durability?: { cur: number, max: number }, quality?: number, curiosity?: CuriosityTable, contents?: { name?: string, text?: string, quality?: number, level?: { cur: number, max: number } }, handle?: number, cell?: Point, slots?: string[] }
function Item:info() end

---Your own line in its tooltip, which may have markup. `nil` or `""` takes it away.
---@return string|nil
---@overload fun(self: Item, text: string|nil): Item
function Item:note() end

---The handler runs on the step. The subscription ends with the item.
---@param key "Changed"
---@param handler function
---@return Sub
---@overload fun(self: Item, key: "Changed", handler: fun(item: Item)): Sub
function Item:on(key, handler) end

---Takes it in hand. Needs `item.take`.
---@return Item
function Item:take() end

---Drops `count` of its kind on the ground, or all of them. Needs `item.drop`.
---@param count? number
---@return Item
function Item:drop(count) end

---Moves `count` of its kind, or all of them, to the other open inventory. Needs `item.transfer`.
---@param count? number
---@return Item
function Item:transfer(count) end

---As a right click on it. The server need not answer, so there is nothing to await. Needs `item.use`.
---@param mods? number
---@return Item
function Item:use(mods) end

---One choice of the radial menu.
---@class Petal
local Petal = {}

---What it says.
---@return string
function Petal:label() end

---From 1.
---@return number
function Petal:index() end

---The number that the menu sends for it, from 0.
---@return number
function Petal:wire() end

---Whether the server sent it, and no addon added it.
---@return boolean
function Petal:native() end

---Whether its menu is still open.
---@return boolean
function Petal:exists() end

---A snapshot.
---@return { index: number, wire: number, native: boolean, label: string }
function Petal:info() end

---Picks it. Finishes when the server has closed the menu. Needs `flowermenu.select`.
---@return Petal
function Petal:select() end

---A bar beside the portrait. Once it is gone, it still reads as it last did.
---@class Meter
local Meter = {}

---The name of its resource. `nil` for a moment after it comes.
---@return string|nil
function Meter:res() end

---Whether the server still shows it.
---@return boolean
function Meter:exists() end

---The widget that draws it.
---@return Widget|nil
function Meter:widget() end

---Its place among the meters, from 1.
---@return number|nil
function Meter:index() end

---Its bands, back to front. Most meters have one.
---@return MeterSegmentCollection
function Meter:segment() end

---A snapshot. `value` and `color` are the first band's.
---@return { res?: string, index?: number, value?: number, color?: Rgba, segments: SegmentInfo[] }
function Meter:info() end

---An effect on a character. Once it is gone, it still reads as it last did.
---@class Buff
local Buff = {}

---The name of its resource. `nil` for a moment after it comes.
---@return string|nil
function Buff:res() end

---Whether the server still shows it.
---@return boolean
function Buff:exists() end

---The widget that draws it.
---@return Widget|nil
function Buff:widget() end

---What a player calls it. `nil` until its resource has loaded.
---@return string|nil
function Buff:name() end

---The bar under its icon, from 0 to 1, if it has one.
---@return number|nil
function Buff:amount() end

---The wedge over its icon, from 0 to 1, if it has one.
---@return number|nil
function Buff:remaining() end

---The number on its icon, if it has one.
---@return number|nil
function Buff:number() end

---A snapshot.
---@return { res?: string, name?: string, amount?: number, remaining?: number, number?: number }
function Buff:info() end

---One of the action bar's 144 places. It reads what is there now.
---@class Slot
local Slot = {}

---From 1 to 144.
---@return number
function Slot:index() end

---The server's number for it, from 0.
---@return number
function Slot:wire() end

---Whether it shows nothing.
---@return boolean
function Slot:empty() end

---The resource of what it shows, or a macro's token. Writing one asks the server, and shows when that answers. Writing needs `actionbar.res`.
---@return string|nil
---@overload fun(self: Slot, name: string): Slot
function Slot:res() end

---The name of what it shows. That of a macro is the player's secret.
---@return string|nil
function Slot:name() end

---The wedge over its icon, from 0 to 1, if it has one.
---@return number|nil
function Slot:cooldown() end

---A snapshot, or `nil` if it is empty.
---@return { res?: string, name?: string, cooldown?: number }|nil
function Slot:info() end

---The addon's entry that covers the server's content. Write an entry or a macro's token to hold the slot, and `nil` to let go. The server is told nothing, and the hold is remembered for this character.
---@return Pagina|nil
---@overload fun(self: Slot, button: Pagina|string|nil): Slot
function Slot:hold() end

---As a click on it. An empty slot raises. Needs `actionbar.use`.
---@param mods? number
---@return Slot
function Slot:use(mods) end

---Asks the server to empty it, which also ends a hold. Finishes when it is empty. Needs `actionbar.clear`.
---@return Slot
function Slot:clear() end

---What the character has eaten.
---@class Food
local Food = {}

---The food event bar.
---@return Fep|nil
function Food:fep() end

---The hunger meter.
---@return Hunger|nil
function Food:hunger() end

---The kinds of food that the character is tired of.
---@return FoodEntryCollection
function Food:satiation() end

---Whether its sheet is still up.
---@return boolean
function Food:exists() end

---A snapshot.
---@return FoodInfo|nil
function Food:info() end

---A curiosity that is being studied. Its numbers come a moment after it, and stay readable once it is gone.
---@class StudySlot
local StudySlot = {}

---The name of its resource.
---@return string|nil
function StudySlot:res() end

---The name that is shown.
---@return string|nil
function StudySlot:name() end

---The learning points that it will give.
---@return number|nil
function StudySlot:lp() end

---Its mental weight.
---@return number|nil
function StudySlot:attention() end

---In experience points.
---@return number|nil
function StudySlot:cost() end

---The seconds that all of its study takes.
---@return number|nil
function StudySlot:time() end

---From 0 to 1.
---@return number|nil
function StudySlot:progress() end

---Its icon in the study's inventory.
---@return Widget|nil
function StudySlot:widget() end

---Whether it is still being studied.
---@return boolean
function StudySlot:exists() end

---A snapshot.
---@return StudySlotInfo
function StudySlot:info() end

---A wound. It stays the same object as it worsens.
---@class Wound
local Wound = {}

---The server's id for it, within this character's list.
---@return number
function Wound:id() end

---The name that is shown.
---@return string|nil
function Wound:name() end

---The name of its resource.
---@return string|nil
function Wound:res() end

---The text beside it in the list.
---@return string|nil
function Wound:label() end

---That text as a number, if it is one.
---@return number|nil
function Wound:severity() end

---The wound that it is a complication of.
---@return Wound|nil
function Wound:parent() end

---Its complications.
---@return WoundCollection
function Wound:children() end

---How many wounds lie above it: 0 at a root.
---@return number|nil
function Wound:depth() end

---False once it has healed.
---@return boolean
function Wound:exists() end

---A snapshot. A root's `parentid` is -1.
---@return WoundInfo|nil
function Wound:info() end

---A quest in the log. It stays the same object as it ends.
---@class Quest
local Quest = {}

---The server's id for it, within this character's log.
---@return number
function Quest:id() end

---The name that is shown.
---@return string|nil
function Quest:title() end

---The name of its resource.
---@return string|nil
function Quest:res() end

---`pending`, `done`, `failed` or `disabled`.
---@return "disabled"|"done"|"failed"|"pending"|nil
function Quest:status() end

---The server's stamp: higher is later.
---@return number|nil
function Quest:modified() end

---Its objectives, while it is the selected quest. A string filter matches a part of the description.
---@return ConditionCollection
function Quest:conditions() end

---Whether it is still in the log.
---@return boolean
function Quest:exists() end

---A snapshot.
---@return QuestInfo|nil
function Quest:info() end

---Opens it in the log, as a click does. Finishes when it is the selected quest. Needs `widget.send`.
---@return Quest
function Quest:select() end

---A buff that a fight shows on the character or on an opponent. Once it is gone, it still reads as it last did.
---@class Opening
local Opening = {}

---The name of its resource. `nil` for a moment after it comes.
---@return string|nil
function Opening:res() end

---Whether a fight still shows it.
---@return boolean
function Opening:exists() end

---The widget that draws it.
---@return Widget|nil
function Opening:widget() end

---What a player calls it. `nil` until its resource has loaded.
---@return string|nil
function Opening:name() end

---The bar under its icon, from 0 to 1, if it has one.
---@return number|nil
function Opening:amount() end

---The wedge over its icon, from 0 to 1, if it has one.
---@return number|nil
function Opening:remaining() end

---The number on its icon, if it has one.
---@return number|nil
function Opening:number() end

---A snapshot.
---@return { res?: string, name?: string, amount?: number, remaining?: number, number?: number }
function Opening:info() end

---Whom it lies on. `nil` for the character's own, and once it is gone.
---@return Opponent|nil
function Opening:opponent() end

---The place that one combat key presses. It is empty out of a fight, and then reads `nil`.
---@class CombatAction
local CombatAction = {}

---From 1.
---@return number
function CombatAction:index() end

---The server's number for it, from 0.
---@return number
function CombatAction:wire() end

---Whether it holds no move.
---@return boolean
function CombatAction:empty() end

---The name of the move's resource.
---@return string|nil
function CombatAction:res() end

---The move's name.
---@return string|nil
function CombatAction:name() end

---The same move among those that the character knows.
---@return Maneuver|nil
function CombatAction:maneuver() end

---The share of its own cooldown that is left: 0 when it is ready.
---@return number|nil
function CombatAction:cooldown() end

---A snapshot.
---@return CombatActionInfo|nil
function CombatAction:info() end

---Taps its key, with the pointer on `at`. Finishes when the character has made a move, or the fight is over. Needs `fight.use`.
---@param mods? number
---@param at? Position
---@return CombatAction
function CombatAction:use(mods, at) end

---A tab of the chat panel. Once it has closed, it keeps only its name.
---@class Channel
local Channel = {}

---Whether it is still open.
---@return boolean
function Channel:exists() end

---What its tab says. A private conversation has no name until the other is among the kin.
---@return string|nil
function Channel:name() end

---`chat`, `chat.system`, `chat.party` or `chat.private`.
---@return "chat"|"chat.party"|"chat.private"|"chat.system"|nil
function Channel:kind() end

---How urgent its unread lines are, up to 3. It is 0 with none, and for the selected channel.
---@return number|nil
function Channel:urgency() end

---Its lines.
---@return ChatMessages
function Channel:message() end

---A snapshot.
---@return { name?: string, kind: string, urgency: number }|nil
function Channel:info() end

---Says a line. Finishes when the server has echoed a line of this character's. Needs `chat.send`.
---@param text string
---@return Channel
function Channel:send(text) end

---One line of chat. Once its channel has closed, reads give `undefined`.
---@class ChatMessage
local ChatMessage = {}

---Whether its channel is still open.
---@return boolean
function ChatMessage:exists() end

---Where it was said.
---@return Channel|nil
function ChatMessage:channel() end

---What was said, with markup escaped, ready to be drawn.
---@return string|nil
function ChatMessage:text() end

---Exactly what was said.
---@return string|nil
function ChatMessage:raw() end

---Its channel's kind, or `chat.mine` for this character's line in a channel that is not private.
---@return string|nil
function ChatMessage:kind() end

---Its own colour, where it has one: the server's, a party member's, or that of errors or of one's own lines.
---@return Rgba|nil
function ChatMessage:color() end

---When it came, in seconds since 1970.
---@return number|nil
function ChatMessage:time() end

---Who said it. `undefined` for the server's lines, one's own, and both halves of a private conversation.
---@return Kin|nil
function ChatMessage:speaker() end

---Whether this character said it.
---@return boolean|nil
function ChatMessage:mine() end

---A snapshot. Its text is not escaped.
---@return ChatMessageInfo|nil
function ChatMessage:info() end

---Someone whom a character knows by name. While they are not on its list, reads give `undefined`.
---@class Kin
local Kin = {}

---The server's number for them, in this character's list alone.
---@return number
function Kin:id() end

---Whether they are on the list.
---@return boolean
function Kin:exists() end

---What this character calls them.
---@return string|nil
function Kin:name() end

---From 0 to 254. A write shows once the server has answered. Writing needs `kin.group`.
---@return number|nil
---@overload fun(self: Kin, group: number): Kin
function Kin:group() end

---That of their group. Only the groups 0 to 7 have one.
---@return Rgba|nil
function Kin:color() end

---Whether they are playing.
---@return boolean|nil
function Kin:online() end

---Their body if it is in sight, or else another object of theirs, such as their hearth fire.
---@return Gob|nil
function Kin:gob() end

---Their row of the kin window, while that is open and the row is in view.
---@return Widget|nil
function Kin:widget() end

---A snapshot.
---@return KinInfo|nil
function Kin:info() end

---Changes what this character calls them. Needs `kin.rename`.
---@param name string
---@return Kin
function Kin:rename(name) end

---Ends the kinship. They stay on the list, as someone who is remembered. Needs `kin.end`.
---@return Kin
function Kin:endKin() end

---Takes someone who is only remembered off the list. Needs `kin.forget`.
---@return Kin
function Kin:forget() end

---The markers of the explored map. They are the player's, and outlast the addon that adds them.
---@class Markers
local Markers = {}

---The members that pass the filter, as a new array.
---@param filter? (fun(member: Marker): any)|string|nil
---@return Marker[]
function Markers:list(filter) end

---How many members pass the filter.
---@param filter? (fun(member: Marker): any)|string|nil
---@return number
function Markers:count(filter) end

---The first member that passes the filter.
---@param filter? (fun(member: Marker): any)|string|nil
---@return Marker|nil
function Markers:find(filter) end

---The one that passes the filter and is closest to the character on screen, within that character's segment.
---@param filter? (fun(member: Marker): any)|string|nil
---@return Marker|nil
function Markers:nearest(filter) end

---Adds a gold marker of the player's. Nil until the map has that ground. Needs `map.marker`.
---@param name string
---@param position Position
---@return Marker|nil
function Markers:add(name, position) end

---Deletes a marker for good. One that is gone is left alone. Needs `map.marker`.
---@param marker Marker
---@return Markers
function Markers:remove(marker) end

---A click on a thing of yours. Of the four that name it, only the event's own is not nil.
---@class EntityClick
local EntityClick = {}

---What `GhostClicked` is about.
---@return Ghost|nil
function EntityClick:ghost() end

---What `SpriteClicked` is about.
---@return Sprite|nil
function EntityClick:sprite() end

---What `ObjectClicked` is about.
---@return Model|nil
function EntityClick:object() end

---What `PatchClicked` is about.
---@return Patch|nil
function EntityClick:patch() end

---1 is left, and 3 is right.
---@return number
function EntityClick:button() end

---Of the ground under the pointer.
---@return number
function EntityClick:x() end

---Of the ground under the pointer.
---@return number
function EntityClick:y() end

---What widgets send to the server.
---@class ActionStream
local ActionStream = {}

---Runs before the server hears. `*` stands for every name, and its handlers run after the named ones.
---@param msg string
---@param handler fun(event: ActionEvent)
---@return Sub
function ActionStream:on(msg, handler) end

---What the server tells widgets.
---@class MessageStream
local MessageStream = {}

---Runs before the widget hears. `*` stands for every name, and its handlers run after the named ones.
---@param msg string
---@param handler fun(event: MessageEvent)
---@return Sub
function MessageStream:on(msg, handler) end

---Reading is free. A write to one of the client's own options needs `client.settings`, and a bad value raises.
---@class Options
local Options = {}

---How much of the world is drawn.
---@return PerformanceOptions
function Options:performance() end

---The interface's scale, and the steps of placing.
---@return InterfaceOptions
function Options:interface() end

---Light, resolution and frame rate.
---@return VideoOptions
function Options:video() end

---Volumes.
---@return AudioOptions
function Options:audio() end

---The camera.
---@return CameraOptions
function Options:camera() end

---The profiler and the view distance.
---@return ClientOptions
function Options:client() end

---The caller's hotkeys, and every key binding.
---@return Keybindings
function Options:keybindings() end

---The caller's own options, and its page in the options window.
---@return AddonOptions
function Options:addon() end

---The addons that the last load found, by id. A string filter matches a part of the id.
---@class Addons
local Addons = {}

---The members that pass the filter, as a new array.
---@param filter? (fun(member: Addon): any)|string|nil
---@return Addon[]
function Addons:list(filter) end

---How many members pass the filter.
---@param filter? (fun(member: Addon): any)|string|nil
---@return number
function Addons:count(filter) end

---The first member that passes the filter.
---@param filter? (fun(member: Addon): any)|string|nil
---@return Addon|nil
function Addons:find(filter) end

---Always an Addon, whether or not it is installed.
---@param id string
---@return Addon
function Addons:get(id) end

---Publishes functions and plain values for other addons, once. The table is copied now.
---@param values table
---@return Addons
function Addons:export(values) end

---Where the frames' time goes. Every read gives a plain table, times are milliseconds, and **a key that was not measured is absent**. The reads that need profiling give an empty table while the `profiling` option is off.
---@class Profiling
local Profiling = {}

---The frame that has just ended. Needs profiling.
---@return { fps?: number, msAvg?: number, msMin?: number, msMax?: number, msP95?: number, idle?: number, latency?: number, ui?: number, gpuFrameno?: number, frameno?: number, t?: number, ms?: number, addons?: number, phases?: { dwait: number, dsp: number, ltick: number, stick: number, utick: number, sessions: number, draw: number, aux: number, wait: number }, gpuMs?: number }
function Profiling:frame() end

---The last `count` frames, or all of the 600 that are kept, oldest first. Needs profiling.
---@param count? number
---@return FrameSample[]
function Profiling:history(count) end

---What each addon and the console cost, the dearest first. Means and peaks are over the history. Needs profiling.
---@return AddonRow[]|{ total?: { ms: number, share: number } }
function Profiling:addons() end

---The widgets that were ticked or drawn in the latest frame shown. Unchanged ones are not drawn. Needs profiling.
---@return { byType?: WidgetTypeRow[], top?: WidgetRow[], total?: { count: number, tickMs: number, drawMs: number, ms: number } }
function Profiling:widgets() end

---The passes `shadow`, `scene` and `ui2d` of the newest frame whose GPU times are known, or without timer queries, of the latest. The interface is not drawn with WebGL, so its `gpuMs` is 0. Needs profiling.
---@return PassRow[]|{ frameno?: number, ms?: number, gpuMs?: number }
function Profiling:passes() end

---What the latest frame gave the GPU to draw. Needs profiling, and a world on screen.
---@return { drawCalls?: number, triangles?: number, frameno?: number }
function Profiling:gl() end

---What profiling itself costs. Needs profiling.
---@return { totalMs?: number, shareOfFrame?: number, budget?: number, withinBudget?: boolean, method?: "model", aggregatorMs?: number, probeMs?: number, frameMs?: number, armedFrames?: number, controlFrames?: number, periods?: number, periodsNeeded?: number, ringFrames?: number, tiers?: OverheadTier[] }
function Profiling:overhead() end

---Empties the history, and with it the means and peaks.
---@return Profiling
function Profiling:reset() end

---The JavaScript heap, which Lua's values are part of.
---@return { heapUsed?: number, heapFree?: number, heapTotal?: number, heapMax?: number, allocPerFrame?: number }
function Profiling:memory() end

---The traffic of the session on screen. In a window the figures are those of the read before.
---@return table<string, number>
function Profiling:net() end

---The loading of resources, and the background workers.
---@return LoaderCounters
function Profiling:loader() end

---The 3D view. Empty without a world on screen.
---@return { drawSlots?: number, programs?: number, vram?: { vertices: { objects: number }, textures: { objects: number } } }
function Profiling:render() end

---How many sessions and addons are running.
---@return SessionCounters
function Profiling:session() end

---The caller's cache of laid-out text, and all addons' together.
---@return TextCacheCounters
function Profiling:textcache() end

---Widgets that addons have stood in the world: how many there are, how many are out of view, and how often they were redrawn.
---@return SurfaceCounters
function Profiling:surfaces() end

---Things that addons have stood in the world at a place: those whose ground is there, and those that wait for it.
---@return EntityCounters
function Profiling:entities() end

---A named section to `begin` and `finish`. An addon may have 256 names.
---@param name string
---@return ProfileScope
function Profiling:scope(name) end

---Calls `fn` inside the scope of that name, whether or not profiling is on, and gives what it returns.
---@param name string
---@param fn fun(...: any): any
---@param ... any
---@return any
function Profiling:measure(name, fn, ...) end

---Something that will run later.
---@class Timer
local Timer = {}

---The seconds between its runs, or 0 if it runs once.
---@return number
function Timer:interval() end

---Whether it was made by `every`.
---@return boolean
function Timer:repeats() end

---The seconds until it next runs, or nil once it has ended.
---@return number|nil
function Timer:due() end

---Whether it will still run.
---@return boolean
function Timer:alive() end

---Stops it. Safe to repeat.
---@return Timer
function Timer:cancel() end

---A snapshot.
---@return TimerInfo
function Timer:info() end

---A table that is being declared. Nothing reaches the file before `create`, and nothing can be changed after it.
---@class TableDeclaration
local TableDeclaration = {}

---Adds a column. A `json` one holds a table.
---@param name string
---@param type "boolean"|"integer"|"json"|"real"|"text"
---@return TableDeclaration
function TableDeclaration:column(name, type) end

---The columns that tell one row from another, in the order in which `get` and `remove` take them. Required.
---@param column string
---@param ... string
---@return TableDeclaration
function TableDeclaration:key(column, ...) end

---Adds an index, which speeds up clauses that test these columns.
---@param column string
---@param ... string
---@return TableDeclaration
function TableDeclaration:index(column, ...) end

---Makes the table. One that is there already gains the columns and indexes that it lacks, but cannot change its key.
---@return Table
function TableDeclaration:create() end

---One HTTP request. Set it up, subscribe to `Done`, and `send` it.
---@class Request
local Request = {}

---The address that it was built for.
---@return string
function Request:url() end

---Reads a header or, given a value, sets it. Case does not matter. Cookies and the transport's own are passed over.
---@param name string
---@param value? string
---@return string|nil
---@overload fun(self: Request, name: string, value?: string): Request
---@overload fun(self: Request, name: string, value?: string): Request|string|nil
function Request:header(name, value) end

---Milliseconds for the whole of a request, or for a connection's handshake: 10,000 at first, and at most 60,000.
---@return number
---@overload fun(self: Request, milliseconds: number): Request
function Request:timeout() end

---`GET` or `POST`.
---@return "GET"|"POST"
---@overload fun(self: Request, name: string): Request
function Request:method() end

---What a POST carries: a string as it is, or a table as JSON. At most 8 MB.
---@return string|nil
---@overload fun(self: Request, value: string|table): Request
function Request:body() end

---Subscribes, before or after `send`.
---@param key "Done"
---@param handler function
---@return RequestSub
---@overload fun(self: Request, key: "Done", handler: fun(result: HttpResult)): RequestSub
function Request:on(key, handler) end

---Starts it. It needs `http.get` or `http.post` and an approved host. An addon's request made with no login never starts.
---@return Request
function Request:send() end

---Stops it. `Done` never fires.
---@return Request
function Request:cancel() end

---A WebSocket that carries text. Set it up, subscribe, and `connect`. Its handlers run on the step.
---@class Connection
local Connection = {}

---The address that it was built for.
---@return string
function Connection:url() end

---Reads a header or, given a value, sets it. Case does not matter. Cookies and the transport's own are passed over.
---@param name string
---@param value? string
---@return string|nil
---@overload fun(self: Connection, name: string, value?: string): Connection
---@overload fun(self: Connection, name: string, value?: string): Connection|string|nil
function Connection:header(name, value) end

---Milliseconds for the whole of a request, or for a connection's handshake: 10,000 at first, and at most 60,000.
---@return number
---@overload fun(self: Connection, milliseconds: number): Connection
function Connection:timeout() end

---Where it stands.
---@return "closed"|"closing"|"connecting"|"new"|"open"
function Connection:state() end

---The subprotocol to ask for. From `Open` on, the one that was agreed.
---@return string|nil
---@overload fun(self: Connection, name: string): Connection
function Connection:protocol() end

---Subscribes, before or after `connect`.
---@param key "Open"|"Message"|"Close"|"Error"
---@param handler function
---@return ConnectionSub
---@overload fun(self: Connection, key: "Open", handler: fun(connection: Connection)): ConnectionSub
---@overload fun(self: Connection, key: "Message", handler: fun(event: ConnectionMessage)): ConnectionSub
---@overload fun(self: Connection, key: "Close", handler: fun(event: ConnectionClose)): ConnectionSub
---@overload fun(self: Connection, key: "Error", handler: fun(event: ConnectionError)): ConnectionSub
function Connection:on(key, handler) end

---Opens it. The host has to be approved. An addon has at most 8 connections. Needs `websocket.connect`.
---@return Connection
function Connection:connect() end

---Sends a string as it is, or a table as JSON, while the connection is open. At most 1 MB, and 64 may be pending.
---@param message string|table
---@return Connection
function Connection:send(message) end

---How many messages `send` has taken and the wire has not.
---@return number
function Connection:pending() end

---Ends it, after what was sent. The code is 1000, or from 3000 to 4999. It may be called in any state.
---@param code? number
---@param reason? string
---@return Connection
function Connection:close(code, reason) end

---A PNG, JPEG, GIF or BMP file. One of its pixels is one design pixel.
---@class ImageAsset
local ImageAsset = {}

---`image`, `mesh` or `data`, by the file's extension.
---@return "image"
function ImageAsset:type() end

---The path by which it was first loaded.
---@return string
function ImageAsset:path() end

---In design pixels.
---@return Size
function ImageAsset:size() end

---Its size, as a flat snapshot.
---@return { width: number, height: number }
function ImageAsset:info() end

---A static glTF 2.0 model.
---@class MeshAsset
local MeshAsset = {}

---`image`, `mesh` or `data`, by the file's extension.
---@return "mesh"
function MeshAsset:type() end

---The path by which it was first loaded.
---@return string
function MeshAsset:path() end

---The box round it, in world units with z up. One glTF metre is one tile.
---@return MeshBounds
function MeshAsset:bounds() end

---How many primitives, textures, vertices and triangles it has.
---@return MeshInfo
function MeshAsset:info() end

---Any other file.
---@class DataAsset
local DataAsset = {}

---`image`, `mesh` or `data`, by the file's extension.
---@return "data"
function DataAsset:type() end

---The path by which it was first loaded.
---@return string
function DataAsset:path() end

---The file, byte for byte.
---@return string
function DataAsset:bytes() end

---The file as UTF-8 text, without a byte order mark.
---@return string
function DataAsset:text() end

---The file's size.
---@return { bytes: number }
function DataAsset:info() end

---A TrueType or OpenType file. It is a font like any other, and `$font[...]` knows its family.
---@class FontAsset
local FontAsset = {}

---`builtin`, `font` for one loaded from a file, or `variant` for one made by `derive`.
---@return "builtin"|"font"|"variant"
function FontAsset:type() end

---The family's name, as the `$font[family, size]{...}` tag takes it.
---@return string
function FontAsset:family() end

---A copy that can be changed.
---@return Font
function FontAsset:derive() end

---In design pixels. `nil` is the size of whatever surface it is used on.
---@return number|nil
---@overload fun(self: FontAsset, size: number|nil): FontAsset
function FontAsset:size() end

---Whether to smooth the letters. It is kept for you to read back: this client always smooths them.
---@return boolean|nil
---@overload fun(self: FontAsset, smooth: boolean|nil): FontAsset
function FontAsset:aa() end

---Whether the letters are heavy.
---@return boolean
---@overload fun(self: FontAsset, bold: boolean): FontAsset
function FontAsset:bold() end

---Whether the letters slant.
---@return boolean
---@overload fun(self: FontAsset, italic: boolean): FontAsset
function FontAsset:italic() end

---The text's colour, for your own drawing. A style rule refuses a font that has one.
---@return { r: number, g: number, b: number, a: number }|nil
---@overload fun(self: FontAsset, color: number[]|{ r: number, g: number, b: number, a?: number }): FontAsset
function FontAsset:color() end

---The colour of an edge one pixel wide round each letter, for your own drawing. A style rule refuses a font that has one.
---@return { r: number, g: number, b: number, a: number }|nil
---@overload fun(self: FontAsset, color: number[]|{ r: number, g: number, b: number, a?: number }|nil): FontAsset
function FontAsset:outline() end

---The path by which it was first loaded.
---@return string
function FontAsset:path() end

---A face to draw text with. Only a copy made by `derive` can be changed, and only until it is first used.
---@class Font
local Font = {}

---`builtin`, `font` for one loaded from a file, or `variant` for one made by `derive`.
---@return "builtin"|"font"|"variant"
function Font:type() end

---The family's name, as the `$font[family, size]{...}` tag takes it.
---@return string
function Font:family() end

---A copy that can be changed.
---@return Font
function Font:derive() end

---In design pixels. `nil` is the size of whatever surface it is used on.
---@return number|nil
---@overload fun(self: Font, size: number|nil): Font
function Font:size() end

---Whether to smooth the letters. It is kept for you to read back: this client always smooths them.
---@return boolean|nil
---@overload fun(self: Font, smooth: boolean|nil): Font
function Font:aa() end

---Whether the letters are heavy.
---@return boolean
---@overload fun(self: Font, bold: boolean): Font
function Font:bold() end

---Whether the letters slant.
---@return boolean
---@overload fun(self: Font, italic: boolean): Font
function Font:italic() end

---The text's colour, for your own drawing. A style rule refuses a font that has one.
---@return { r: number, g: number, b: number, a: number }|nil
---@overload fun(self: Font, color: number[]|{ r: number, g: number, b: number, a?: number }): Font
function Font:color() end

---The colour of an edge one pixel wide round each letter, for your own drawing. A style rule refuses a font that has one.
---@return { r: number, g: number, b: number, a: number }|nil
---@overload fun(self: Font, color: number[]|{ r: number, g: number, b: number, a?: number }|nil): Font
function Font:outline() end

---One of the game's resources. Any read but `name` starts to fetch it, once someone is logged in, and none waits.
---@class Resource
local Resource = {}

---Such as `gfx/hud/chr/agi`.
---@return string
function Resource:name() end

---Whether the client holds it.
---@return boolean
function Resource:loaded() end

---Nil until it is loaded.
---@return number|nil
function Resource:version() end

---Why the fetch failed, if it has.
---@return string|nil
function Resource:error() end

---Its name, its version and its layers' keys. Nil until it is loaded.
---@return { name: string, version: number, layers: string[] }|nil
function Resource:info() end

---Its layers, to read and to overwrite.
---@return Layers
function Resource:layers() end

---Takes back every write that you made to its layers.
---@return Resource
function Resource:release() end

---A string that the client drew, and for which the catalogue had nothing.
---@class Miss
local Miss = {}

---The key that an entry for it goes under.
---@return "button"|"chat"|"chat.mine"|"chat.party"|"chat.private"|"chat.system"|"default"|"heading"|"label"|"menu"|"tooltip"|"window.title"|"world.nick"|"world.speech"
function Miss:surface() end

---The client's English, with any markup.
---@return string
function Miss:text() end

---Whether it is of the present round.
---@return boolean
function Miss:exists() end

---Both, as a snapshot.
---@return { surface: "button"|"chat"|"chat.mine"|"chat.party"|"chat.private"|"chat.system"|"default"|"heading"|"label"|"menu"|"tooltip"|"window.title"|"world.nick"|"world.speech", text: string }
function Miss:info() end

---A live view of things that come and go.
---@class MissCollection
local MissCollection = {}

---The members that pass the filter, as a new array.
---@param filter? (fun(member: Miss): any)|string|nil
---@return Miss[]
function MissCollection:list(filter) end

---How many members pass the filter.
---@param filter? (fun(member: Miss): any)|string|nil
---@return number
function MissCollection:count(filter) end

---The first member that passes the filter.
---@param filter? (fun(member: Miss): any)|string|nil
---@return Miss|nil
function MissCollection:find(filter) end

---The segments of the explored map, in the order of their ids.
---@class Segments
local Segments = {}

---The members that pass the filter, as a new array.
---@param filter? (fun(member: Segment): any)|string|nil
---@return Segment[]
function Segments:list(filter) end

---How many members pass the filter.
---@param filter? (fun(member: Segment): any)|string|nil
---@return number
function Segments:count(filter) end

---The first member that passes the filter.
---@param filter? (fun(member: Segment): any)|string|nil
---@return Segment|nil
function Segments:find(filter) end

---The one that the character on screen stands in.
---@return Segment|nil
function Segments:current() end

---By its id.
---@param id string
---@return Segment|nil
function Segments:get(id) end

---Every grid that has been explored. There are too many to list: ask for one by its id, or a segment for an area.
---@class RecordedGrids
local RecordedGrids = {}

---By the server's id.
---@param id string
---@return Grid|nil
function RecordedGrids:get(id) end

---The kinds of map icon that the character on screen has seen, in the order of their resources' names.
---@class IconCategories
local IconCategories = {}

---The members that pass the filter, as a new array.
---@param filter? (fun(member: IconCategory): any)|string|nil
---@return IconCategory[]
function IconCategories:list(filter) end

---How many members pass the filter.
---@param filter? (fun(member: IconCategory): any)|string|nil
---@return number
function IconCategories:count(filter) end

---The first member that passes the filter.
---@param filter? (fun(member: IconCategory): any)|string|nil
---@return IconCategory|nil
function IconCategories:find(filter) end

---By the name of its resource.
---@param res string
---@return IconCategory|nil
function IconCategories:get(res) end

---The four switches for claims and provinces.
---@class OverlayToggles
local OverlayToggles = {}

---The members that pass the filter, as a new array.
---@param filter? (fun(member: OverlayToggle): any)|string|nil
---@return OverlayToggle[]
function OverlayToggles:list(filter) end

---How many members pass the filter.
---@param filter? (fun(member: OverlayToggle): any)|string|nil
---@return number
function OverlayToggles:count(filter) end

---The first member that passes the filter.
---@param filter? (fun(member: OverlayToggle): any)|string|nil
---@return OverlayToggle|nil
function OverlayToggles:find(filter) end

---Any other tag raises.
---@param tag "cplot"|"prov"|"realm"|"vlg"
---@return OverlayToggle
function OverlayToggles:get(tag) end

---A sound, by the name of its resource. It is heard whichever character is on screen, at the interface's volume.
---@class Sound
local Sound = {}

---The name of its resource.
---@return string
function Sound:res() end

---Plays it once, at that share of its own volume. One that cannot be had is silent, and a line says so.
---@param volume? number
---@return Sound
function Sound:play(volume) end

---Cuts all the caller's clips of it, even those that have not started.
---@return Sound
function Sound:stop() end

---Whether one of the caller's clips of it is sounding, or about to.
---@return boolean
function Sound:playing() end

---A snapshot.
---@return { res: string, playing: boolean }
function Sound:info() end

---A live view of things that come and go.
---@class SoundCollection
local SoundCollection = {}

---The members that pass the filter, as a new array.
---@param filter? (fun(member: Sound): any)|string|nil
---@return Sound[]
function SoundCollection:list(filter) end

---How many members pass the filter.
---@param filter? (fun(member: Sound): any)|string|nil
---@return number
function SoundCollection:count(filter) end

---The first member that passes the filter.
---@param filter? (fun(member: Sound): any)|string|nil
---@return Sound|nil
function SoundCollection:find(filter) end

---Your ghosts.
---@class Ghosts
local Ghosts = {}

---The members that pass the filter, as a new array.
---@param filter? (fun(member: Ghost): any)|string|nil
---@return Ghost[]
function Ghosts:list(filter) end

---How many members pass the filter.
---@param filter? (fun(member: Ghost): any)|string|nil
---@return number
function Ghosts:count(filter) end

---The first member that passes the filter.
---@param filter? (fun(member: Ghost): any)|string|nil
---@return Ghost|nil
function Ghosts:find(filter) end

---Ends one. One that has ended already is left so.
---@param entity Entity
---@return Ghosts
function Ghosts:remove(entity) end

---Stands the model with that resource name. It shows once it has loaded.
---@param name string
---@param anchor Gob|Position
---@return Ghost
function Ghosts:add(name, anchor) end

---Your sprites.
---@class Sprites
local Sprites = {}

---The members that pass the filter, as a new array.
---@param filter? (fun(member: Sprite): any)|string|nil
---@return Sprite[]
function Sprites:list(filter) end

---How many members pass the filter.
---@param filter? (fun(member: Sprite): any)|string|nil
---@return number
function Sprites:count(filter) end

---The first member that passes the filter.
---@param filter? (fun(member: Sprite): any)|string|nil
---@return Sprite|nil
function Sprites:find(filter) end

---Ends one. One that has ended already is left so.
---@param entity Entity
---@return Sprites
function Sprites:remove(entity) end

---Stands an image on the middle of its lower edge.
---@param image ImageAsset
---@param anchor Gob|Position
---@return Sprite
function Sprites:add(image, anchor) end

---Your models.
---@class Models
local Models = {}

---The members that pass the filter, as a new array.
---@param filter? (fun(member: Model): any)|string|nil
---@return Model[]
function Models:list(filter) end

---How many members pass the filter.
---@param filter? (fun(member: Model): any)|string|nil
---@return number
function Models:count(filter) end

---The first member that passes the filter.
---@param filter? (fun(member: Model): any)|string|nil
---@return Model|nil
function Models:find(filter) end

---Ends one. One that has ended already is left so.
---@param entity Entity
---@return Models
function Models:remove(entity) end

---Stands a model on its origin.
---@param mesh MeshAsset
---@param anchor Gob|Position
---@return Model
function Models:add(mesh, anchor) end

---Your widgets in the world. A string filter matches a part of the caption.
---@class Panels
local Panels = {}

---The members that pass the filter, as a new array.
---@param filter? (fun(member: Panel): any)|string|nil
---@return Panel[]
function Panels:list(filter) end

---How many members pass the filter.
---@param filter? (fun(member: Panel): any)|string|nil
---@return number
function Panels:count(filter) end

---The first member that passes the filter.
---@param filter? (fun(member: Panel): any)|string|nil
---@return Panel|nil
function Panels:find(filter) end

---Ends one. One that has ended already is left so.
---@param entity Entity
---@return Panels
function Panels:remove(entity) end

---Takes a widget off the screen and stands it in the world, for the session on screen. Removing it puts it back.
---@param widget Widget
---@param anchor Gob|Position
---@return Panel
function Panels:add(widget, anchor) end

---Your patches. They have no names, so a filter is a function.
---@class Patches
local Patches = {}

---The members that pass the filter, as a new array.
---@param filter? (fun(member: Patch): any)|string|nil
---@return Patch[]
function Patches:list(filter) end

---How many members pass the filter.
---@param filter? (fun(member: Patch): any)|string|nil
---@return number
function Patches:count(filter) end

---The first member that passes the filter.
---@param filter? (fun(member: Patch): any)|string|nil
---@return Patch|nil
function Patches:find(filter) end

---Ends one. One that has ended already is left so.
---@param entity Entity
---@return Patches
function Patches:remove(entity) end

---Lays a convex ring of 3 to 32 positions, such as one of `Gob.hitbox`. It is white until it has a tint or a border.
---@param ring Position[]
---@param anchor Gob|Position
---@return Patch
function Patches:add(ring, anchor) end

---Things of yours in the world, oldest first. A string filter matches a part of what one draws.
---@class Entities
local Entities = {}

---The members that pass the filter, as a new array.
---@param filter? (fun(member: Entity): any)|string|nil
---@return Entity[]
function Entities:list(filter) end

---How many members pass the filter.
---@param filter? (fun(member: Entity): any)|string|nil
---@return number
function Entities:count(filter) end

---The first member that passes the filter.
---@param filter? (fun(member: Entity): any)|string|nil
---@return Entity|nil
function Entities:find(filter) end

---Ends one. One that has ended already is left so.
---@param entity Entity
---@return Entities
function Entities:remove(entity) end

---The ground and the objects that one session can see.
---@class World
local World = {}

---The server's name for this world, which tells it from others.
---@return string|nil
function World:id() end

---The objects in sight.
---@return Gobs
function World:gob() end

---The grids that are loaded.
---@return LiveGrids
function World:grid() end

---A place by its coordinates in this session, or from the table that `Position.info` gave.
---@param x DurableForm|number
---@param y? number
---@return Position
function World:position(x, y) end

---The kind of ground, or nil where it has not been sent.
---@param at Position
---@return Tile|nil
function World:tile(at) end

---The height of the ground, or nil where it has not been sent.
---@param at Position
---@return number|nil
function World:height(at) end

---A place in this session's coordinates.
---@param at Position
---@return Point|nil
function World:components(at) end

---The tile that holds a place, in this session's coordinates.
---@param at Position
---@return Point|nil
function World:tileCoord(at) end

---From a place to another, or to this character.
---@param from Position
---@param to? Position
---@return number|nil
function World:distance(from, to) end

---The coordinates of a tile's north-west corner.
---@param x number
---@param y number
---@return Point
function World:tileToWorld(x, y) end

---The grid that holds a tile.
---@param x number
---@param y number
---@return Point
function World:tileToGrid(x, y) end

---The pixel at which the ground there shows. Nil behind the camera, and for a session that is not on screen.
---@param at Position
---@return Point|nil
function World:worldToScreen(at) end

---Calls `answer` on the next step with the ground under a pixel, or with nil for the sky.
---@param pixel Point
---@param answer fun(ground: Position|nil)
function World:screenToWorld(pixel, answer) end

---Aims the `rts` camera at a place. The other cameras follow the character, so with them it raises.
---@param at Position
---@return World
function World:focus(at) end

---Where a building would stand: in the middle of the tile or, with `fine`, on the placement grid.
---@param at Position
---@param fine? boolean
---@return Position
function World:snapPlace(at, fine) end

---An angle as a building would take it: in eighths of a turn or, with `fine`, in the placement steps.
---@param angle number
---@param fine? boolean
---@return number
function World:snapAngle(angle, fine) end

---The preview on the character's cursor, or nil while it places nothing.
---@return Placing|nil
function World:placing() end

---Clicks an object: button 1 is left, and 3 is right. The server need not answer, so there is nothing to await. Needs `gob.click`.
---@param target Gob
---@param button? number
---@param mods? number
---@return World
function World:click(target, button, mods) end

---Builds what is being placed, turned by `angle` radians. With nothing on the cursor, the server ignores it. Needs `world.place`.
---@param at Position
---@param angle number
---@param button? number
---@param mods? number
---@return World
function World:place(at, angle, button, mods) end

---Selects the tiles between two corners, for an action that has asked for an area. Needs `world.select`.
---@param first Position
---@param last Position
---@param mods? number
---@return World
function World:select(first, last, mods) end

---The character that a session plays.
---@class Player
local Player = {}

---Its object in the world, once that has arrived.
---@return Gob|nil
function Player:gob() end

---`undefined` while it holds nothing.
---@return Hand|nil
function Player:hand() end

---Walks as a click on the ground would. Gives true on arrival, and false if the character came to rest elsewhere. Needs `player.move`.
---@param to Position
---@return Player
function Player:move(to) end

---Walks to a place, or up to an object, round hitboxes, cliffs and deep water. `done` is called with whether it got there, which is also what TypeScript awaits. Any other click in the world ends the walk, and so does Escape. Needs `player.move`.
---@param to Gob|Position
---@param done? (fun(arrived: boolean))|WaitOptions
---@return Player
function Player:walkTo(to, done) end

---Whether your `walkTo` is still under way.
---@return boolean
function Player:walking() end

---The petals of the open radial menu, or none. A string filter matches a part of the label.
---@class FlowerMenu
local FlowerMenu = {}

---The members that pass the filter, as a new array.
---@param filter? (fun(member: Petal): any)|string|nil
---@return Petal[]
function FlowerMenu:list(filter) end

---How many members pass the filter.
---@param filter? (fun(member: Petal): any)|string|nil
---@return number
function FlowerMenu:count(filter) end

---The first member that passes the filter.
---@param filter? (fun(member: Petal): any)|string|nil
---@return Petal|nil
function FlowerMenu:find(filter) end

---By its index.
---@param index number
---@return Petal|nil
function FlowerMenu:get(index) end

---The object whose click opened the menu. `nil` for an item's menu.
---@return Gob|nil
function FlowerMenu:gob() end

---Whether the open menu is painted. One that is not still takes the next click, which dismisses it.
---@return boolean|nil
---@overload fun(self: FlowerMenu, visible: boolean): FlowerMenu
function FlowerMenu:visible() end

---Adds a petal of your own, inside `FlowerMenuAdded` only. Picking it runs the handler and dismisses the menu.
---@param label string
---@param handler fun(petal: Petal, session: Session)
---@return Petal
function FlowerMenu:add(label, handler) end

---Chooses by whole label, in any case, or by index from 1. Finishes when the server has closed the menu. Needs `flowermenu.select`.
---@param choice number|string
---@return FlowerMenu
function FlowerMenu:select(choice) end

---Closes the menu with no choice. Needs `flowermenu.cancel`.
---@return FlowerMenu
function FlowerMenu:cancel() end

---A session's chat channels, in tab order. A string filter matches a part of the name.
---@class Channels
local Channels = {}

---The members that pass the filter, as a new array.
---@param filter? (fun(member: Channel): any)|string|nil
---@return Channel[]
function Channels:list(filter) end

---How many members pass the filter.
---@param filter? (fun(member: Channel): any)|string|nil
---@return number
function Channels:count(filter) end

---The first member that passes the filter.
---@param filter? (fun(member: Channel): any)|string|nil
---@return Channel|nil
function Channels:find(filter) end

---The channel on screen. With the permission `ui.focus`, writing it also moves the keyboard to its entry line.
---@return Channel|nil
---@overload fun(self: Channels, channel: Channel): Channels
function Channels:selected() end

---A character's meters. A string filter matches a part of the resource, such as `hp`, `stam` or `nrj`.
---@class Meters
local Meters = {}

---The members that pass the filter, as a new array.
---@param filter? (fun(member: Meter): any)|string|nil
---@return Meter[]
function Meters:list(filter) end

---How many members pass the filter.
---@param filter? (fun(member: Meter): any)|string|nil
---@return number
function Meters:count(filter) end

---The first member that passes the filter.
---@param filter? (fun(member: Meter): any)|string|nil
---@return Meter|nil
function Meters:find(filter) end

---A character's buffs, in the order they came. A string filter matches a part of the resource or of the name.
---@class Buffs
local Buffs = {}

---The members that pass the filter, as a new array.
---@param filter? (fun(member: Buff): any)|string|nil
---@return Buff[]
function Buffs:list(filter) end

---How many members pass the filter.
---@param filter? (fun(member: Buff): any)|string|nil
---@return number
function Buffs:count(filter) end

---The first member that passes the filter.
---@param filter? (fun(member: Buff): any)|string|nil
---@return Buff|nil
function Buffs:find(filter) end

---The four speeds, slowest first, or none until the server offers them. A string filter matches a part of the name.
---@class Speeds
local Speeds = {}

---The members that pass the filter, as a new array.
---@param filter? (fun(member: Speed): any)|string|nil
---@return Speed[]
function Speeds:list(filter) end

---How many members pass the filter.
---@param filter? (fun(member: Speed): any)|string|nil
---@return number
function Speeds:count(filter) end

---The first member that passes the filter.
---@param filter? (fun(member: Speed): any)|string|nil
---@return Speed|nil
function Speeds:find(filter) end

---By its index, or by its whole name in any case.
---@param key number|string
---@return Speed|nil
function Speeds:get(key) end

---The one that the character is on.
---@return Speed|nil
function Speeds:current() end

---Those that can be picked now.
---@param filter? (fun(member: Speed): any)|string|nil
---@return SpeedCollection
function Speeds:available(filter) end

---Picks one that is available. Finishes when the server has agreed. Needs `speed.set`.
---@param speed Speed|number|string
---@return Speeds
function Speeds:set(speed) end

---Always 144 slots, in twelve pages of twelve. A string filter matches a part of the resource.
---@class ActionBar
local ActionBar = {}

---The members that pass the filter, as a new array.
---@param filter? (fun(member: Slot): any)|string|nil
---@return Slot[]
function ActionBar:list(filter) end

---How many members pass the filter.
---@param filter? (fun(member: Slot): any)|string|nil
---@return number
function ActionBar:count(filter) end

---The first member that passes the filter.
---@param filter? (fun(member: Slot): any)|string|nil
---@return Slot|nil
function ActionBar:find(filter) end

---By its index, whatever page shows.
---@param index number
---@return Slot
function ActionBar:get(index) end

---The page that the client's bar shows and its keys reach, from 1.
---@return number
---@overload fun(self: ActionBar, page: number): ActionBar
function ActionBar:page() end

---All that a character can do, with the categories. A string filter matches a part of the name.
---@class ActionMenu
local ActionMenu = {}

---The members that pass the filter, as a new array.
---@param filter? (fun(member: Pagina): any)|string|nil
---@return Pagina[]
function ActionMenu:list(filter) end

---How many members pass the filter.
---@param filter? (fun(member: Pagina): any)|string|nil
---@return number
function ActionMenu:count(filter) end

---The first member that passes the filter.
---@param filter? (fun(member: Pagina): any)|string|nil
---@return Pagina|nil
function ActionMenu:find(filter) end

---By the id that you gave `add`, by a resource, which has a slash, or by a whole name in any case.
---@param key string
---@return Pagina|nil
function ActionMenu:get(key) end

---The entries at the top of the menu.
---@return PaginaCollection
function ActionMenu:roots() end

---Makes an entry of your own, and puts it back in the slots that were held for it. It ends when the character leaves.
---@param id string
---@return Pagina
function ActionMenu:add(id) end

---Takes out an entry of your own. What was under it goes to the top. One that is gone already is passed over.
---@param entry Pagina|string
---@return ActionMenu
function ActionMenu:remove(entry) end

---The recipe that a character has open. With none open, its reads give `nil` or nothing.
---@class Craft
local Craft = {}

---Whether a recipe is open.
---@return boolean
function Craft:exists() end

---Its name.
---@return string|nil
function Craft:recipe() end

---What it takes. In these four, a string filter matches a part of the name or of the resource.
---@return CraftSpecCollection
function Craft:inputs() end

---What it makes.
---@return CraftSpecCollection
function Craft:outputs() end

---The attributes and abilities that cap the product's quality.
---@return CraftSpecCollection
function Craft:qualityInputs() end

---What has to be at hand.
---@return CraftSpecCollection
function Craft:tools() end

---As a plain table, with the quality inputs as `qmod`.
---@return { recipe?: string, inputs: { res?: string, name?: string, num?: number, opt?: boolean }[], outputs: { res?: string, name?: string, num?: number, opt?: boolean }[], qmod: { res?: string, name?: string, num?: number, opt?: boolean }[], tools: { res?: string, name?: string, num?: number, opt?: boolean }[] }|nil
function Craft:info() end

---Presses Craft, or with `all` Craft All. The server need not answer, so there is nothing to await. Needs `craft.make`.
---@param all? boolean
---@return Craft
function Craft:make(all) end

---A character's sheet. It arrives a moment after the character enters the world, and until then is `nil` and empty.
---@class CharacterSheet
local CharacterSheet = {}

---`str`, `agi`, `int`, `con`, `prc`, `csm`, `dex`, `wil` and `psy`.
---@return Attrs
function CharacterSheet:attr() end

---`unarmed`, `melee`, `ranged`, `explore`, `stealth`, `sewing`, `smithing`, `masonry`, `carpentry`, `cooking`, `farming`, `survive` and `lore`.
---@return Attrs
function CharacterSheet:ability() end

---The skills that it knows.
---@return Skills
function CharacterSheet:skill() end

---Its credos.
---@return Credos
function CharacterSheet:credo() end

---The lore that it has met.
---@return Lore
function CharacterSheet:experience() end

---Its food event bar, its hunger and its satiations.
---@return Food|nil
function CharacterSheet:food() end

---Its learning points.
---@return number|nil
function CharacterSheet:lp() end

---Its experience points, which the addon contract has under this name. The server sends no carried weight.
---@return number|nil
function CharacterSheet:weight() end

---What a character is studying.
---@class Study
local Study = {}

---A string filter matches a part of the name or of the resource's.
---@return StudySlotCollection
function Study:curiosity() end

---`nil` until the sheet is up.
---@return StudySummary|nil
function Study:summary() end

---The quest log: open quests first, and then the latest first. A string filter matches the title or the resource.
---@class Quests
local Quests = {}

---The members that pass the filter, as a new array.
---@param filter? (fun(member: Quest): any)|string|nil
---@return Quest[]
function Quests:list(filter) end

---How many members pass the filter.
---@param filter? (fun(member: Quest): any)|string|nil
---@return number
function Quests:count(filter) end

---The first member that passes the filter.
---@param filter? (fun(member: Quest): any)|string|nil
---@return Quest|nil
function Quests:find(filter) end

---The one with that id.
---@param id number
---@return Quest|nil
function Quests:get(id) end

---The one that is open in the log.
---@return Quest|nil
function Quests:selected() end

---A character's wounds, each followed by its complications. A string filter matches the name or the resource.
---@class Wounds
local Wounds = {}

---The members that pass the filter, as a new array.
---@param filter? (fun(member: Wound): any)|string|nil
---@return Wound[]
function Wounds:list(filter) end

---How many members pass the filter.
---@param filter? (fun(member: Wound): any)|string|nil
---@return number
function Wounds:count(filter) end

---The first member that passes the filter.
---@param filter? (fun(member: Wound): any)|string|nil
---@return Wound|nil
function Wounds:find(filter) end

---The one with that id.
---@param id number
---@return Wound|nil
function Wounds:get(id) end

---Those that are no complication of another.
---@return WoundCollection
function Wounds:roots() end

---A character's combat schools, and the fight that it is in.
---@class Fight
local Fight = {}

---The moves and attacks that it knows.
---@return Maneuvers
function Fight:maneuver() end

---What is dealt to each key in the tab of combat schools.
---@return Deck
function Fight:deck() end

---The points of that deck. `nil` until the sheet is up.
---@return FightSummary|nil
function Fight:summary() end

---Its saved decks.
---@return Schools
function Fight:school() end

---Whom it fights.
---@return Opponents
function Fight:opponent() end

---The moves at hand in the fight.
---@return CombatActions
function Fight:action() end

---Its own openings. A string filter matches the name or the resource.
---@return OpeningCollection
function Fight:opening() end

---The share of the wait for its next move that is left: 0 when it can act, and `nil` out of a fight.
---@return number|nil
function Fight:cooldown() end

---That wait in seconds.
---@return number|nil
function Fight:cooldownSeconds() end

---The resource of the move that it made last in this fight.
---@return string|nil
function Fight:last() end

---Runs after an opponent. Needs `fight.pursue`.
---@param opponent Opponent
---@return Fight
function Fight:pursue(opponent) end

---Clicks an opponent's peace button, by default with button 1. Finishes when an offer changes or the fight ends. Needs `fight.give`.
---@param opponent Opponent
---@param button? number
---@return Fight
function Fight:give(opponent, button) end

---Those whom a character knows by name, in the order of its kin window. A string filter matches a part of the name.
---@class KinList
local KinList = {}

---The members that pass the filter, as a new array.
---@param filter? (fun(member: Kin): any)|string|nil
---@return Kin[]
function KinList:list(filter) end

---How many members pass the filter.
---@param filter? (fun(member: Kin): any)|string|nil
---@return number
function KinList:count(filter) end

---The first member that passes the filter.
---@param filter? (fun(member: Kin): any)|string|nil
---@return Kin|nil
function KinList:find(filter) end

---An id always gives the same Kin, on the list or not. A name must be whole, in any case, and may give nobody.
---@param key number|string
---@return Kin|nil
function KinList:get(key) end

---Asks to become kin with whoever has that hearth secret. The server does not say if nobody has. Needs `kin.add`.
---@param secret string
function KinList:add(secret) end

---The members of a character's party, itself among them, in the order in which they joined. They have no names.
---@class Party
local Party = {}

---The members that pass the filter, as a new array.
---@param filter? (fun(member: PartyMember): any)|string|nil
---@return PartyMember[]
function Party:list(filter) end

---How many members pass the filter.
---@param filter? (fun(member: PartyMember): any)|string|nil
---@return number
function Party:count(filter) end

---The first member that passes the filter.
---@param filter? (fun(member: PartyMember): any)|string|nil
---@return PartyMember|nil
function Party:find(filter) end

---The member whose gob has that id.
---@param id number
---@return PartyMember|nil
function Party:get(id) end

---The member who leads it.
---@return PartyMember|nil
function Party:leader() end

---The vars of the character that a session plays. They raise until that session is in the world.
---@class CharacterStore
local CharacterStore = {}

---A table that is saved for this character. When the session plays another, the same table is refilled with theirs.
---@param name string
---@return table<string, any>
function CharacterStore:var(name) end

---The names of this character's vars, sorted.
---@return string[]
function CharacterStore:list() end

---Saves this character's vars now. Raises, with its path, on a value that a var cannot hold.
---@return CharacterStore
function CharacterStore:flush() end

---One character's widgets, whether or not they are on screen. The addon layer is not among them.
---@class SessionUi
local SessionUi = {}

---The top of the tree.
---@return Widget|nil
function SessionUi:root() end

---The one widget that matches a selector. Two or more raise.
---@param selector string
---@return Widget|nil
function SessionUi:match(selector) end

---Every widget that matches a selector, in tree order.
---@param selector string
---@return Widget[]
function SessionUi:matchAll(selector) end

---The widget that the server knows by this id.
---@param id number
---@return Widget|nil
function SessionUi:node(id) end

---The grid of what the character carries.
---@return Widget|nil
function SessionUi:inventory() end

---The grid of what the character wears.
---@return Widget|nil
function SessionUi:equipment() end

---Calls the handler on the step for each widget that comes to match, those there now included, or for each such widget that goes. Hiding is not going.
---@param selector string
---@param key "Added"|"Removed"
---@param handler fun(widget: Widget)
---@return Sub
function SessionUi:on(selector, key, handler) end

---The console, as typed at one session.
---@class SessionConsole
local SessionConsole = {}

---Runs a line, given without its colon. Its answer or its failure is shown to the player, and does not raise. Needs `console.run`.
---@param line string
---@return SessionConsole
function SessionConsole:run(line) end

---A live view of things that come and go.
---@class WidgetCollection
local WidgetCollection = {}

---The members that pass the filter, as a new array.
---@param filter? (fun(member: Widget): any)|string|nil
---@return Widget[]
function WidgetCollection:list(filter) end

---How many members pass the filter.
---@param filter? (fun(member: Widget): any)|string|nil
---@return number
function WidgetCollection:count(filter) end

---The first member that passes the filter.
---@param filter? (fun(member: Widget): any)|string|nil
---@return Widget|nil
function WidgetCollection:find(filter) end

---The key of one action: the client's, or an addon's hotkey.
---@class Binding
local Binding = {}

---Such as `inv`, or `addon/ID/name` for a hotkey.
---@return string
function Binding:id() end

---Whether anything declares it now.
---@return boolean
function Binding:exists() end

---Its key, such as `Shift+Ctrl+F5`, or nil while it has none. Writing takes the key from whichever action had it; `None` unbinds, and nil goes back to the default. Writing needs `client.settings`.
---@return string|nil
---@overload fun(self: Binding, key: string|nil): Binding
function Binding:key() end

---The key that the client gives it. A hotkey has none.
---@return string|nil
function Binding:default() end

---Whether its key, or the lack of one, was chosen and is not the default.
---@return boolean
function Binding:assigned() end

---Whether its key is held now, even in a text field.
---@return boolean
function Binding:down() end

---A snapshot.
---@return BindingInfo|nil
function Binding:info() end

---One of an addon's own options. The client keeps its value, for all characters.
---@class Option
local Option = {}

---What the addon called it.
---@return string
function Option:name() end

---Which builder made it.
---@return "boolean"|"choice"|"number"|"text"
function Option:type() end

---What it holds. A value that its declaration does not allow raises.
---@return boolean|number|string
---@overload fun(self: Option, value: boolean|number|string): Option
function Option:value() end

---What it holds until it is written.
---@return boolean|number|string
function Option:default() end

---An unknown key raises.
---@param key "Changed"
---@param handler function
---@return Sub
---@overload fun(self: Option, key: "Changed", handler: fun(value: boolean|number|string)): Sub
function Option:on(key, handler) end

---A snapshot.
---@return OptionInfo
function Option:info() end

---One row of a borrowed list. The client may replace a row rather than change it, so read the list afresh.
---@class Row
local Row = {}

---What it shows.
---@return string|nil
function Row:text() end

---Its group, where the list sorts people into groups.
---@return number|nil
function Row:group() end

---A snapshot.
---@return { text?: string, group?: number }
function Row:info() end

---A live view of things that come and go.
---@class ItemCollection
local ItemCollection = {}

---The members that pass the filter, as a new array.
---@param filter? (fun(member: Item): any)|string|nil
---@return Item[]
function ItemCollection:list(filter) end

---How many members pass the filter.
---@param filter? (fun(member: Item): any)|string|nil
---@return number
function ItemCollection:count(filter) end

---The first member that passes the filter.
---@param filter? (fun(member: Item): any)|string|nil
---@return Item|nil
function ItemCollection:find(filter) end

---A mouse button went down or came up.
---@class ButtonEvent
local ButtonEvent = {}

---Stops it. The other handlers still run.
---@return ButtonEvent
function ButtonEvent:preventDefault() end

---Pixels to the right.
---@return number
function ButtonEvent:x() end

---Pixels down.
---@return number
function ButtonEvent:y() end

---1 is left, 2 middle and 3 right.
---@return number
function ButtonEvent:button() end

---The pointer, from the corner of the widget, or of the content in a window of your own.
---@class PointerEvent
local PointerEvent = {}

---Stops it. The other handlers still run.
---@return PointerEvent
function PointerEvent:preventDefault() end

---Pixels to the right.
---@return number
function PointerEvent:x() end

---Pixels down.
---@return number
function PointerEvent:y() end

---The wheel turned.
---@class WheelEvent
local WheelEvent = {}

---Stops it. The other handlers still run.
---@return WheelEvent
function WheelEvent:preventDefault() end

---Pixels to the right.
---@return number
function WheelEvent:x() end

---Pixels down.
---@return number
function WheelEvent:y() end

---Whole notches. Positive is down.
---@return number
function WheelEvent:amount() end

---The player has moved a widget.
---@class DragEvent
local DragEvent = {}

---As `position` reads it.
---@return number
function DragEvent:x() end

---As `position` reads it.
---@return number
function DragEvent:y() end

---The size of a box.
---@class SizeEvent
local SizeEvent = {}

---Its width.
---@return number
function SizeEvent:w() end

---Its height.
---@return number
function SizeEvent:h() end

---A box to paint.
---@class DrawEvent
local DrawEvent = {}

---Its width.
---@return number
function DrawEvent:w() end

---Its height.
---@return number
function DrawEvent:h() end

---What to paint with, from the box's corner.
---@return Graphics
function DrawEvent:g() end

---Something that is about to happen, and that a handler can stop.
---@class CancelableEvent
local CancelableEvent = {}

---Stops it. The other handlers still run.
---@return CancelableEvent
function CancelableEvent:preventDefault() end

---Something was dragged here and let go.
---@class DropEvent
local DropEvent = {}

---Stops it. The other handlers still run.
---@return DropEvent
function DropEvent:preventDefault() end

---Pixels to the right.
---@return number
function DropEvent:x() end

---Pixels down.
---@return number
function DropEvent:y() end

---An entry of the action menu, by its resource's name.
---@return DroppedThing
function DropEvent:thing() end

---The player is working a borrowed control. A slider or a scrollbar has moved already, so that cannot be stopped.
---@class ControlEvent
local ControlEvent = {}

---What the control is about to hold. A button has nothing.
---@return any
function ControlEvent:value() end

---Stops the client's own action.
---@return ControlEvent
function ControlEvent:preventDefault() end

---Runs the client's action yourself, now or later, in place of the original. It works once. Needs `ui.resend`.
---@return ControlEvent
function ControlEvent:resend() end

---One cell of a grid to paint.
---@class CellEvent
local CellEvent = {}

---Its width.
---@return number
function CellEvent:w() end

---Its height.
---@return number
function CellEvent:h() end

---What to paint with, from the box's corner.
---@return Graphics
function CellEvent:g() end

---The cell's value from `rows`.
---@return any
function CellEvent:item() end

---A search list asks whether one row stays. Any `true` keeps it, else any `false` drops it, else the client decides.
---@class SearchEvent
local SearchEvent = {}

---The row in question.
---@return any
function SearchEvent:row() end

---What is searched for.
---@return string
function SearchEvent:text() end

---Whether the row stays. It starts as the client's own test.
---@return boolean
---@overload fun(self: SearchEvent, keep: boolean): SearchEvent
function SearchEvent:match() end

---One level of the cascade. Each property is independent of the others, and reads back as it was written.
---@class Rule
local Rule = {}

---The key that names it in its sheet. A widget's own rule has none.
---@return string|nil
function Rule:selector() end

---The sheet that it is in.
---@return Sheet|nil
function Rule:sheet() end

---All that it says, with its selector, or `nil` if it says nothing.
---@return { font?: Font|NamedFont, color?: ColorSequence|number[]|{ r: number, g: number, b: number, a?: number }, emboss?: boolean|{ texture: Surface }, glow?: { color: number[]|{ r: number, g: number, b: number, a?: number }, radius: number }, bg?: Surface|Surface[], picture?: Surface, border?: Border, padding?: SidesTable|number|number[], margin?: SidesTable|number|number[], caption?: Spot, sizer?: Surface, closeButton?: Surface, position?: Point|number[], size?: Size|number[], anchor?: Anchor, selector?: string }|nil
function Rule:info() end

---Has it say nothing. It can be written again.
---@return Rule
function Rule:release() end

---A font, or a table with `builtin` or `asset` and perhaps `size`, `bold` and `italic`.
---@return Font|NamedFont|nil
---@overload fun(self: Rule, value: Font|NamedFont): Rule
function Rule:font() end

---The colour of text. `chat.urgent` and `chat.speaker` take a table with `palette` or `generate` instead.
---@return ColorSequence|number[]|{ r: number, g: number, b: number, a?: number }|nil
---@overload fun(self: Rule, value: ColorSequence|number[]|{ r: number, g: number, b: number, a?: number }): Rule
function Rule:color() end

---A table with a `texture` that fills the letters, or `false`.
---@return boolean|{ texture: Surface }|nil
---@overload fun(self: Rule, value: boolean|{ texture: Surface }): Rule
function Rule:emboss() end

---A halo round the letters, by `color` and `radius`.
---@return { color: number[]|{ r: number, g: number, b: number, a?: number }, radius: number }|nil
---@overload fun(self: Rule, value: { color: number[]|{ r: number, g: number, b: number, a?: number }, radius: number }): Rule
function Rule:glow() end

---What it is painted on: a surface, or a list of them from back to front.
---@return Surface|Surface[]|nil
---@overload fun(self: Rule, value: Surface|Surface[]): Rule
function Rule:bg() end

---One surface in place of a whole plate or picture.
---@return Surface|nil
---@overload fun(self: Rule, value: Surface): Rule
function Rule:picture() end

---The frame round it. On a window, its insets replace those of the client's frame.
---@return Border|nil
---@overload fun(self: Rule, value: Border): Rule
function Rule:border() end

---Where a window's title goes, by `at` and `offset`.
---@return Spot|nil
---@overload fun(self: Rule, value: Spot): Rule
function Rule:caption() end

---A window's corner grip: its place, its art, or both.
---@return Surface|nil
---@overload fun(self: Rule, value: Surface): Rule
function Rule:sizer() end

---A window's close box: its place, its art, or both.
---@return Surface|nil
---@overload fun(self: Rule, value: Surface): Rule
function Rule:closeButton() end

---Keeps the widget's `at` corner on the same corner of `to`, which is `"screen"` or a widget. For selectors only.
---@return Anchor|nil
---@overload fun(self: Rule, value: Anchor): Rule
function Rule:anchor() end

---The room inside its frame: one number, or left, top, right and bottom.
---@return SidesTable|number|number[]|nil
---@overload fun(self: Rule, left: SidesTable|number|number[], top?: number, right?: number, bottom?: number): Rule
function Rule:padding() end

---The room that a column or a row keeps round it: one number, or left, top, right and bottom.
---@return SidesTable|number|number[]|nil
---@overload fun(self: Rule, left: SidesTable|number|number[], top?: number, right?: number, bottom?: number): Rule
function Rule:margin() end

---Its corner in its parent. For selectors only.
---@return Point|number[]|nil
---@overload fun(self: Rule, x: number, y: number): Rule
function Rule:position() end

---Its box, or a window's content. For selectors only.
---@return Size|number[]|nil
---@overload fun(self: Rule, w: number, h: number): Rule
function Rule:size() end

---A place in the world. A tile is 11 units, and y runs south. Its own verbs answer for the session that it was read in, and those of a saved one for the session on screen. Any session that knows its ground can be handed it.
---@class Position
local Position = {}

---Nil for a place that is in another part of the world.
---@return number|nil
function Position:x() end

---Nil for a place that is in another part of the world.
---@return number|nil
function Position:y() end

---A new position, that far east and south.
---@param dx number
---@param dy number
---@return Position|nil
function Position:offset(dx, dy) end

---To another position, or to the player. Nil if there is no player, or no way to compare the two.
---@param other? Position
---@return number|nil
function Position:distance(other) end

---The tile that holds it.
---@return Point|nil
function Position:tileCoord() end

---Whether it can be saved, which it can once its ground has been seen.
---@return boolean
function Position:durable() end

---The form in which it is saved, if it is durable.
---@return DurableForm|nil
function Position:info() end

---Holds the pointer until a button comes up. No widget sees it meanwhile.
---@class Grab
local Grab = {}

---Listens until the grab ends.
---@param key "Move"|"Up"
---@param handler function
---@return Sub
---@overload fun(self: Grab, key: "Move", handler: fun(event: GrabEvent)): Sub
---@overload fun(self: Grab, key: "Up", handler: fun(event: GrabEvent)): Sub
function Grab:on(key, handler) end

---Ends it early. Safe to repeat.
---@return Grab
function Grab:release() end

---A painter or a label over a widget or the screen. It takes no input. A new one shows nothing.
---@class Overlay
local Overlay = {}

---What it was added under.
---@return string
function Overlay:key() end

---False once it has been removed or replaced, or its widget has gone.
---@return boolean
function Overlay:exists() end

---Whether it is a painter or a label. It cannot be both.
---@return "draw"|"text"|nil
function Overlay:kind() end

---A snapshot.
---@return OverlayInfo
function Overlay:info() end

---The function that paints it in every frame. It gets `g`, and the width and height of what it covers.
---@return (fun(g: Graphics, width: number, height: number))|nil
---@overload fun(self: Overlay, painter: fun(g: Graphics, width: number, height: number)): Overlay
function Overlay:draw() end

---Makes it a label, which costs your addon nothing while it stands.
---@return string|nil
---@overload fun(self: Overlay, text: string): Overlay
function Overlay:text() end

---The share, from 0 to 1 each way, of both the widget and the label at which the two meet.
---@return { x: number, y: number }
---@overload fun(self: Overlay, ax: number, ay: number): Overlay
function Overlay:anchor() end

---Pixels added to the label's anchored place.
---@return { x: number, y: number }
---@overload fun(self: Overlay, x: number, y: number): Overlay
function Overlay:offset() end

---The label's colour. Unset, it is white.
---@return { r: number, g: number, b: number, a: number }|nil
---@overload fun(self: Overlay, color: number[]|{ r: number, g: number, b: number, a?: number }): Overlay
function Overlay:color() end

---The colour behind the label.
---@return { r: number, g: number, b: number, a: number }|nil
---@overload fun(self: Overlay, color: number[]|{ r: number, g: number, b: number, a?: number }): Overlay
function Overlay:background() end

---The label's font.
---@return Font|nil
---@overload fun(self: Overlay, font: Font): Overlay
function Overlay:font() end

---A word that a selector's step may start with.
---@class Role
local Role = {}

---The word.
---@return string
function Role:name() end

---The selector that matches its widgets. `nil` for a stylesheet's site, which is no widget.
---@return string|nil
function Role:selector() end

---A live view of things that come and go.
---@class OpeningCollection
local OpeningCollection = {}

---The members that pass the filter, as a new array.
---@param filter? (fun(member: Opening): any)|string|nil
---@return Opening[]
function OpeningCollection:list(filter) end

---How many members pass the filter.
---@param filter? (fun(member: Opening): any)|string|nil
---@return number
function OpeningCollection:count(filter) end

---The first member that passes the filter.
---@param filter? (fun(member: Opening): any)|string|nil
---@return Opening|nil
function OpeningCollection:find(filter) end

---The sessions that can see an object. A string filter matches a part of the account's name.
---@class Viewers
local Viewers = {}

---The members that pass the filter, as a new array.
---@param filter? (fun(member: Session): any)|string|nil
---@return Session[]
function Viewers:list(filter) end

---How many members pass the filter.
---@param filter? (fun(member: Session): any)|string|nil
---@return number
function Viewers:count(filter) end

---The first member that passes the filter.
---@param filter? (fun(member: Session): any)|string|nil
---@return Session|nil
function Viewers:find(filter) end

---Someone in a character's party. While they are out of it, reads give `undefined`.
---@class PartyMember
local PartyMember = {}

---The id of their gob.
---@return number
function PartyMember:id() end

---Whether they are in the party.
---@return boolean
function PartyMember:exists() end

---Their gob, which may be out of sight.
---@return Gob
function PartyMember:gob() end

---Where they are or, out of sight, where the server last said that they were.
---@return Position|nil
function PartyMember:position() end

---Their colour in the party. It is black until the server has named one.
---@return Rgba|nil
function PartyMember:color() end

---A snapshot.
---@return PartyMemberInfo|nil
function PartyMember:info() end

---What is at one object: yours, then what you stood there, then the game's own. A string filter matches a part of the key.
---@class GobOverlays
local GobOverlays = {}

---The members that pass the filter, as a new array.
---@param filter? (fun(member: GobOverlay): any)|string|nil
---@return GobOverlay[]
function GobOverlays:list(filter) end

---How many members pass the filter.
---@param filter? (fun(member: GobOverlay): any)|string|nil
---@return number
function GobOverlays:count(filter) end

---The first member that passes the filter.
---@param filter? (fun(member: GobOverlay): any)|string|nil
---@return GobOverlay|nil
function GobOverlays:find(filter) end

---The one that has the key.
---@param key string
---@return GobOverlay|nil
function GobOverlays:get(key) end

---A bare one, in place of any of yours that has the key. It shows in every session, and ends with the object.
---@param key string
---@return GobOverlay
function GobOverlays:add(key) end

---Ends one of yours. A key that names nothing does nothing.
---@param key string
---@return GobOverlays
function GobOverlays:remove(key) end

---An object's variable materials. A string filter matches a part of the name of the material in force.
---@class Materials
local Materials = {}

---The members that pass the filter, as a new array.
---@param filter? (fun(member: MaterialSlot): any)|string|nil
---@return MaterialSlot[]
function Materials:list(filter) end

---How many members pass the filter.
---@param filter? (fun(member: MaterialSlot): any)|string|nil
---@return number
function Materials:count(filter) end

---The first member that passes the filter.
---@param filter? (fun(member: MaterialSlot): any)|string|nil
---@return MaterialSlot|nil
function Materials:find(filter) end

---The slot at a place, from 1.
---@param index number
---@return MaterialSlot|nil
function Materials:get(index) end

---Takes all of your materials off the object.
---@return Materials
function Materials:release() end

---What studying an item takes and gives. It follows the item's tooltip.
---@class Curiosity
local Curiosity = {}

---Whether the item is still there, and can still be studied.
---@return boolean
function Curiosity:exists() end

---The learning points that it gives.
---@return number|nil
function Curiosity:lp() end

---Its mental weight.
---@return number|nil
function Curiosity:attention() end

---The experience points that it costs.
---@return number|nil
function Curiosity:cost() end

---How long it takes in all, in seconds.
---@return number|nil
function Curiosity:time() end

---The four numbers, as a plain table.
---@return CuriosityTable|nil
function Curiosity:info() end

---What an item holds: other items, as a stack does, or something that its tooltip states, as a bucket does.
---@class Contents
local Contents = {}

---Whether the item is still there and holds anything.
---@return boolean
function Contents:exists() end

---The items inside. Empty where the contents are only stated.
---@return ItemCollection
function Contents:items() end

---The caption that the server gave it.
---@return string|nil
function Contents:name() end

---What the tooltip states, such as `4.55 l of Water`.
---@return string|nil
function Contents:text() end

---Of what is stated to be inside, not of the vessel.
---@return number|nil
function Contents:quality() end

---The two counts behind the bar on its icon, in a scale of their own.
---@return { cur: number, max: number }|nil
function Contents:fill() end

---As a plain table, with the fill as `level` and without the items.
---@return { name?: string, text?: string, quality?: number, level?: { cur: number, max: number } }
function Contents:info() end

---One band of a meter. It goes by its place, and reads what is there now.
---@class MeterSegment
local MeterSegment = {}

---From 1.
---@return number
function MeterSegment:index() end

---How full it is, from 0 to 1.
---@return number|nil
function MeterSegment:value() end

---The colour that the server gave it.
---@return Rgba|nil
function MeterSegment:color() end

---A snapshot, or `nil` once the band is gone.
---@return SegmentInfo|nil
function MeterSegment:info() end

---A live view of things that come and go.
---@class MeterSegmentCollection
local MeterSegmentCollection = {}

---The members that pass the filter, as a new array.
---@param filter? (fun(member: MeterSegment): any)|string|nil
---@return MeterSegment[]
function MeterSegmentCollection:list(filter) end

---How many members pass the filter.
---@param filter? (fun(member: MeterSegment): any)|string|nil
---@return number
function MeterSegmentCollection:count(filter) end

---The first member that passes the filter.
---@param filter? (fun(member: MeterSegment): any)|string|nil
---@return MeterSegment|nil
function MeterSegmentCollection:find(filter) end

---An entry of the action menu: an action or a category. It goes by its resource, and reads `nil` while it is not there.
---@class Pagina
local Pagina = {}

---The name of its resource. That of an addon's entry is `addon/ADDON/ID`.
---@return string
function Pagina:res() end

---Whether it is in the menu.
---@return boolean
function Pagina:exists() end

---The id of the addon that added it, or `nil` for the game's own.
---@return string|nil
function Pagina:addon() end

---What its button is called. Only an entry of your own can be written, here and below.
---@return string|nil
---@overload fun(self: Pagina, name: string): Pagina
function Pagina:name() end

---The description under its name.
---@return string|nil
---@overload fun(self: Pagina, text: string): Pagina
function Pagina:tooltip() end

---The picture of an addon's entry. The game's own are drawn by `g:resource(pagina:res())`.
---@return ImageAsset|nil
---@overload fun(self: Pagina, image: ImageAsset): Pagina
function Pagina:icon() end

---Its category. `nil` is the top of the menu.
---@return Pagina|nil
---@overload fun(self: Pagina, category: Pagina|nil): Pagina
function Pagina:parent() end

---Its letter in the menu.
---@return string|nil
function Pagina:hotkey() end

---The words that using it sends. There are none for a category, or for an action that goes by an id.
---@return string[]|nil
function Pagina:categories() end

---What is under it.
---@return PaginaCollection|nil
function Pagina:children() end

---Whether it is still marked as a new discovery.
---@return boolean|nil
function Pagina:unseen() end

---A snapshot. `parent` is a resource, and `path` is what `categories` reads.
---@return { res: string, exists: boolean, addon?: string, name?: string, tooltip?: string, hotkey?: string, path?: string[], parent?: string, isnew?: boolean }|nil
function Pagina:info() end

---As a click on its button, with the modifier keys that are held. A category raises. Needs `menugrid.use`.
---@return Pagina
function Pagina:use() end

---Hears an entry of your own being pressed, until it is removed.
---@param key "Pressed"|"use"
---@param handler function
---@return Sub
---@overload fun(self: Pagina, key: "Pressed", handler: fun(pagina: Pagina)): Sub
---@overload fun(self: Pagina, key: "use", handler: fun(pagina: Pagina)): Sub
function Pagina:on(key, handler) end

---The food event bar. When it is full, one of its events raises an attribute.
---@class Fep
local Fep = {}

---The points that fill it.
---@return number|nil
function Fep:cap() end

---The points on it.
---@return number|nil
function Fep:total() end

---Its events, from left to right.
---@return FoodEntryCollection
function Fep:entry() end

---Whether its sheet is still up.
---@return boolean
function Fep:exists() end

---A snapshot.
---@return FepInfo|nil
function Fep:info() end

---The hunger meter.
---@class Hunger
local Hunger = {}

---How full the character is. It may be above 1.
---@return number|nil
function Hunger:level() end

---The game's word for that.
---@return string|nil
function Hunger:label() end

---Multiplies the points of what is eaten next.
---@return number|nil
function Hunger:efficacy() end

---Whether its sheet is still up.
---@return boolean
function Hunger:exists() end

---A snapshot.
---@return HungerInfo|nil
function Hunger:info() end

---A food event on the bar, or a satiation, as it was when it was read.
---@class FoodEntry
local FoodEntry = {}

---The name of its resource.
---@return string|nil
function FoodEntry:res() end

---The name that is shown.
---@return string|nil
function FoodEntry:name() end

---The points of a food event, or the share of its points that a satiated kind of food still gives.
---@return number
function FoodEntry:amount() end

---A snapshot.
---@return FoodEntryInfo
function FoodEntry:info() end

---A live view of things that come and go.
---@class FoodEntryCollection
local FoodEntryCollection = {}

---The members that pass the filter, as a new array.
---@param filter? (fun(member: FoodEntry): any)|string|nil
---@return FoodEntry[]
function FoodEntryCollection:list(filter) end

---How many members pass the filter.
---@param filter? (fun(member: FoodEntry): any)|string|nil
---@return number
function FoodEntryCollection:count(filter) end

---The first member that passes the filter.
---@param filter? (fun(member: FoodEntry): any)|string|nil
---@return FoodEntry|nil
function FoodEntryCollection:find(filter) end

---A live view of things that come and go.
---@class WoundCollection
local WoundCollection = {}

---The members that pass the filter, as a new array.
---@param filter? (fun(member: Wound): any)|string|nil
---@return Wound[]
function WoundCollection:list(filter) end

---How many members pass the filter.
---@param filter? (fun(member: Wound): any)|string|nil
---@return number
function WoundCollection:count(filter) end

---The first member that passes the filter.
---@param filter? (fun(member: Wound): any)|string|nil
---@return Wound|nil
function WoundCollection:find(filter) end

---One objective of a quest. It reads `nil` while that quest is not the selected one.
---@class Condition
local Condition = {}

---What it asks for.
---@return string|nil
function Condition:description() end

---`pending`, `done` or `failed`.
---@return "disabled"|"done"|"failed"|"pending"|nil
function Condition:status() end

---How far it has come, such as `2/5`, where the server says.
---@return string|nil
function Condition:tooltip() end

---The quest that it belongs to.
---@return Quest
function Condition:quest() end

---Whether it is an objective of the selected quest.
---@return boolean
function Condition:exists() end

---A snapshot.
---@return ConditionInfo|nil
function Condition:info() end

---A live view of things that come and go.
---@class ConditionCollection
local ConditionCollection = {}

---The members that pass the filter, as a new array.
---@param filter? (fun(member: Condition): any)|string|nil
---@return Condition[]
function ConditionCollection:list(filter) end

---How many members pass the filter.
---@param filter? (fun(member: Condition): any)|string|nil
---@return number
function ConditionCollection:count(filter) end

---The first member that passes the filter.
---@param filter? (fun(member: Condition): any)|string|nil
---@return Condition|nil
function ConditionCollection:find(filter) end

---A move or an attack that the character knows.
---@class Maneuver
local Maneuver = {}

---The name of its resource.
---@return string|nil
function Maneuver:res() end

---The name that is shown.
---@return string|nil
function Maneuver:name() end

---How many points may be put into it.
---@return number
function Maneuver:dealable() end

---How many the deck has put into it.
---@return number
function Maneuver:used() end

---Whether the character still knows it.
---@return boolean
function Maneuver:exists() end

---A snapshot.
---@return ManeuverInfo|nil
function Maneuver:info() end

---A channel's lines, oldest first. The last 10,000 are kept. A string filter matches a part of the text.
---@class ChatMessages
local ChatMessages = {}

---The members that pass the filter, as a new array.
---@param filter? (fun(member: ChatMessage): any)|string|nil
---@return ChatMessage[]
function ChatMessages:list(filter) end

---How many pass the filter. With none, it is the position of the newest line, so forgotten lines count too.
---@param filter? (fun(member: ChatMessage): any)|string|nil
---@return number
function ChatMessages:count(filter) end

---The first member that passes the filter.
---@param filter? (fun(member: ChatMessage): any)|string|nil
---@return ChatMessage|nil
function ChatMessages:find(filter) end

---The line at a position, which never changes. `undefined` past the newest, and for one that is forgotten.
---@param index number
---@return ChatMessage|nil
function ChatMessages:get(index) end

---A pin on the explored map: the player's own, with a colour, or the server's, with an icon.
---@class Marker
local Marker = {}

---Whether the map still has it.
---@return boolean
function Marker:exists() end

---Its label.
---@return string|nil
function Marker:name() end

---`player` or `system`.
---@return "player"|"system"|nil
function Marker:type() end

---The middle of its tile, in the form to store.
---@return Position|nil
function Marker:position() end

---Its tile in its segment. A merge changes it, so do not store it.
---@return Point|nil
function Marker:segmentTile() end

---The segment that it is in.
---@return Segment|nil
function Marker:segment() end

---In world units from the character on screen, if that is in its segment.
---@return number|nil
function Marker:distance() end

---The name of a system marker's icon.
---@return string|nil
function Marker:icon() end

---The colour of a player's marker. Writing needs `map.marker`.
---@return Rgba|nil
---@overload fun(self: Marker, color: number[]|{ r: number, g: number, b: number, a?: number }): Marker
function Marker:color() end

---Whether a player's marker also stands in the world. Writing needs `map.marker`.
---@return boolean|nil
---@overload fun(self: Marker, shown: boolean): Marker
function Marker:onMap() end

---A snapshot.
---@return MarkerInfo|nil
function Marker:info() end

---One of the game's own models, standing where you put it.
---@class Ghost
local Ghost = {}

---False once it has been removed, or the object that it followed has gone.
---@return boolean
function Ghost:exists() end

---Whether it is part of the world on screen now: shown, loaded, and on ground that is there.
---@return boolean
function Ghost:drawn() end

---Where it is. Only one that stands still can be moved, and turned by `angle` with that.
---@return Position|nil
---@overload fun(self: Ghost, position: Position, angle?: number): Ghost
function Ghost:position() end

---World units from the object that it follows, with z up. A patch has no z.
---@return Offset|nil
---@overload fun(self: Ghost, x: number, y: number, z?: number): Ghost
function Ghost:offset() end

---Its angle, in radians.
---@return number
---@overload fun(self: Ghost, angle: number): Ghost
function Ghost:rotate() end

---1 is its own size. It is held between 0.01 and 100.
---@return number
---@overload fun(self: Ghost, scale: number): Ghost
function Ghost:scale() end

---Its opacity, held between 0 and 1.
---@return number
---@overload fun(self: Ghost, alpha: number): Ghost
function Ghost:alpha() end

---A colour that is mixed into it, by that colour's alpha. A patch's is its fill.
---@return { r: number, g: number, b: number, a: number }|nil
---@overload fun(self: Ghost, color: number[]|{ r: number, g: number, b: number, a?: number }|nil): Ghost
function Ghost:tint() end

---A ring round what is seen of it, as `Gob.outline` draws one. A patch has `border` in its place.
---@return Outline|nil
---@overload fun(self: Ghost, color: number[]|{ r: number, g: number, b: number, a?: number }|nil, width?: number): Ghost
function Ghost:outline() end

---Whether you have it showing.
---@return boolean
---@overload fun(self: Ghost, visible: boolean): Ghost
function Ghost:visible() end

---Whether it takes a click, which the server then does not hear. Only a widget does at first.
---@return boolean
---@overload fun(self: Ghost, clickable: boolean): Ghost
function Ghost:clickable() end

---Called with it, the button, and the x and y of the ground that was clicked.
---@return (fun(entity: Entity, button: number, x: number, y: number))|nil
---@overload fun(self: Ghost, handler: (fun(entity: Entity, button: number, x: number, y: number))|nil): Ghost
function Ghost:onClick() end

---A snapshot.
---@return EntityInfo
function Ghost:info() end

---The name of its resource. `state` is the bytes that choose a variant, as `Gob.sdt` gives them.
---@return string
---@overload fun(self: Ghost, name: string, state?: number[]): Ghost
function Ghost:res() end

---An image of your own. In the world, it is a tile tall at scale 1.
---@class Sprite
local Sprite = {}

---False once it has been removed, or the object that it followed has gone.
---@return boolean
function Sprite:exists() end

---Whether it is part of the world on screen now: shown, loaded, and on ground that is there.
---@return boolean
function Sprite:drawn() end

---Where it is. Only one that stands still can be moved, and turned by `angle` with that.
---@return Position|nil
---@overload fun(self: Sprite, position: Position, angle?: number): Sprite
function Sprite:position() end

---World units from the object that it follows, with z up. A patch has no z.
---@return Offset|nil
---@overload fun(self: Sprite, x: number, y: number, z?: number): Sprite
function Sprite:offset() end

---Its angle, in radians.
---@return number
---@overload fun(self: Sprite, angle: number): Sprite
function Sprite:rotate() end

---1 is its own size. It is held between 0.01 and 100.
---@return number
---@overload fun(self: Sprite, scale: number): Sprite
function Sprite:scale() end

---Its opacity, held between 0 and 1.
---@return number
---@overload fun(self: Sprite, alpha: number): Sprite
function Sprite:alpha() end

---A colour that is mixed into it, by that colour's alpha. A patch's is its fill.
---@return { r: number, g: number, b: number, a: number }|nil
---@overload fun(self: Sprite, color: number[]|{ r: number, g: number, b: number, a?: number }|nil): Sprite
function Sprite:tint() end

---A ring round what is seen of it, as `Gob.outline` draws one. A patch has `border` in its place.
---@return Outline|nil
---@overload fun(self: Sprite, color: number[]|{ r: number, g: number, b: number, a?: number }|nil, width?: number): Sprite
function Sprite:outline() end

---Whether you have it showing.
---@return boolean
---@overload fun(self: Sprite, visible: boolean): Sprite
function Sprite:visible() end

---Whether it takes a click, which the server then does not hear. Only a widget does at first.
---@return boolean
---@overload fun(self: Sprite, clickable: boolean): Sprite
function Sprite:clickable() end

---Called with it, the button, and the x and y of the ground that was clicked.
---@return (fun(entity: Entity, button: number, x: number, y: number))|nil
---@overload fun(self: Sprite, handler: (fun(entity: Entity, button: number, x: number, y: number))|nil): Sprite
function Sprite:onClick() end

---A snapshot.
---@return EntityInfo
function Sprite:info() end

---`fixed` stands at its own angle, `camera` turns to the viewer, and `screen` keeps its size in pixels, over the world.
---@return "camera"|"fixed"|"screen"
---@overload fun(self: Sprite, facing: "camera"|"fixed"|"screen"): Sprite
function Sprite:facing() end

---The path of its file.
---@return string
function Sprite:image() end

---A glTF model of your own. One metre of it is a tile.
---@class Model
local Model = {}

---False once it has been removed, or the object that it followed has gone.
---@return boolean
function Model:exists() end

---Whether it is part of the world on screen now: shown, loaded, and on ground that is there.
---@return boolean
function Model:drawn() end

---Where it is. Only one that stands still can be moved, and turned by `angle` with that.
---@return Position|nil
---@overload fun(self: Model, position: Position, angle?: number): Model
function Model:position() end

---World units from the object that it follows, with z up. A patch has no z.
---@return Offset|nil
---@overload fun(self: Model, x: number, y: number, z?: number): Model
function Model:offset() end

---Its angle, in radians.
---@return number
---@overload fun(self: Model, angle: number): Model
function Model:rotate() end

---1 is its own size. It is held between 0.01 and 100.
---@return number
---@overload fun(self: Model, scale: number): Model
function Model:scale() end

---Its opacity, held between 0 and 1.
---@return number
---@overload fun(self: Model, alpha: number): Model
function Model:alpha() end

---A colour that is mixed into it, by that colour's alpha. A patch's is its fill.
---@return { r: number, g: number, b: number, a: number }|nil
---@overload fun(self: Model, color: number[]|{ r: number, g: number, b: number, a?: number }|nil): Model
function Model:tint() end

---A ring round what is seen of it, as `Gob.outline` draws one. A patch has `border` in its place.
---@return Outline|nil
---@overload fun(self: Model, color: number[]|{ r: number, g: number, b: number, a?: number }|nil, width?: number): Model
function Model:outline() end

---Whether you have it showing.
---@return boolean
---@overload fun(self: Model, visible: boolean): Model
function Model:visible() end

---Whether it takes a click, which the server then does not hear. Only a widget does at first.
---@return boolean
---@overload fun(self: Model, clickable: boolean): Model
function Model:clickable() end

---Called with it, the button, and the x and y of the ground that was clicked.
---@return (fun(entity: Entity, button: number, x: number, y: number))|nil
---@overload fun(self: Model, handler: (fun(entity: Entity, button: number, x: number, y: number))|nil): Model
function Model:onClick() end

---A snapshot.
---@return EntityInfo
function Model:info() end

---The path of its file.
---@return string
function Model:mesh() end

---A shape that lies on the ground. A later one lies on top.
---@class Patch
local Patch = {}

---False once it has been removed, or the object that it followed has gone.
---@return boolean
function Patch:exists() end

---Whether it is part of the world on screen now: shown, loaded, and on ground that is there.
---@return boolean
function Patch:drawn() end

---Where it is. Only one that stands still can be moved, and turned by `angle` with that.
---@return Position|nil
---@overload fun(self: Patch, position: Position, angle?: number): Patch
function Patch:position() end

---World units from the object that it follows, with z up. A patch has no z.
---@return Offset|nil
---@overload fun(self: Patch, x: number, y: number, z?: number): Patch
function Patch:offset() end

---Its angle, in radians.
---@return number
---@overload fun(self: Patch, angle: number): Patch
function Patch:rotate() end

---1 is its own size. It is held between 0.01 and 100.
---@return number
---@overload fun(self: Patch, scale: number): Patch
function Patch:scale() end

---Its opacity, held between 0 and 1.
---@return number
---@overload fun(self: Patch, alpha: number): Patch
function Patch:alpha() end

---A colour that is mixed into it, by that colour's alpha. A patch's is its fill.
---@return { r: number, g: number, b: number, a: number }|nil
---@overload fun(self: Patch, color: number[]|{ r: number, g: number, b: number, a?: number }|nil): Patch
function Patch:tint() end

---A ring round what is seen of it, as `Gob.outline` draws one. A patch has `border` in its place.
---@return Outline|nil
---@overload fun(self: Patch, color: number[]|{ r: number, g: number, b: number, a?: number }|nil, width?: number): Patch
function Patch:outline() end

---Whether you have it showing.
---@return boolean
---@overload fun(self: Patch, visible: boolean): Patch
function Patch:visible() end

---Whether it takes a click, which the server then does not hear. Only a widget does at first.
---@return boolean
---@overload fun(self: Patch, clickable: boolean): Patch
function Patch:clickable() end

---Called with it, the button, and the x and y of the ground that was clicked.
---@return (fun(entity: Entity, button: number, x: number, y: number))|nil
---@overload fun(self: Patch, handler: (fun(entity: Entity, button: number, x: number, y: number))|nil): Patch
function Patch:onClick() end

---A snapshot.
---@return EntityInfo
function Patch:info() end

---The convex rings that it is the union of.
---@return Pieces
function Patch:piece() end

---A line round it, in world units. Without a width it is a hairline. In Lua, reading gives the colour and the width.
---@return Outline|nil
---@overload fun(self: Patch, color: number[]|{ r: number, g: number, b: number, a?: number }|nil, width?: number): Patch
function Patch:border() end

---Whether what stands in front of it hides it, which at first it does.
---@return boolean
---@overload fun(self: Patch, occluded: boolean): Patch
function Patch:occluded() end

---A message on its way to the server.
---@class ActionEvent
local ActionEvent = {}

---The message's name.
---@return string
function ActionEvent:msg() end

---The widget that sends or gets it.
---@return Widget|nil
function ActionEvent:widget() end

---A copy of its arguments, in the protocol's units. A coordinate is a table with `x` and `y`.
---@return any[]
function ActionEvent:args() end

---The coordinate at that place among the arguments, read as a place in the world.
---@param index number
---@return Position
function ActionEvent:position(index) end

---The coordinate at that place among the arguments, read as pixels in the widget.
---@param index number
---@return Point
function ActionEvent:pixel(index) end

---Stops the message.
function ActionEvent:preventDefault() end

---The object that a click on the map hit.
---@return Gob|nil
function ActionEvent:gob() end

---Sends the message now, past every handler, instead of after them. Needs `widget.send`.
function ActionEvent:resend() end

---Sends these arguments instead, past every handler. A Position may stand for a coordinate. Needs `widget.send`.
---@param args table
function ActionEvent:send(args) end

---A message from the server, before its widget has applied it.
---@class MessageEvent
local MessageEvent = {}

---The message's name.
---@return string
function MessageEvent:msg() end

---The widget that sends or gets it.
---@return Widget|nil
function MessageEvent:widget() end

---A copy of its arguments, in the protocol's units. A coordinate is a table with `x` and `y`.
---@return any[]
function MessageEvent:args() end

---The coordinate at that place among the arguments, read as a place in the world.
---@param index number
---@return Position
function MessageEvent:position(index) end

---The coordinate at that place among the arguments, read as pixels in the widget.
---@param index number
---@return Point
function MessageEvent:pixel(index) end

---Stops the message.
function MessageEvent:preventDefault() end

---Has the widget apply these arguments instead. The last rewrite wins, and `preventDefault` beats them all.
---@param args table
function MessageEvent:rewrite(args) end

---How much of the world is drawn. Each applies at once, and changes only the picture.
---@class PerformanceOptions
local PerformanceOptions = {}

---The share of grass, pebbles and flowers that is drawn, from 0 to 100. Writing needs `client.settings`.
---@return number
---@overload fun(self: PerformanceOptions, value: number): PerformanceOptions
function PerformanceOptions:flavor() end

---The share of a crop's sprouts, from 1 to 100. Writing needs `client.settings`.
---@return number
---@overload fun(self: PerformanceOptions, value: number): PerformanceOptions
function PerformanceOptions:crops() end

---The share of a clump of herbs, from 1 to 100. Writing needs `client.settings`.
---@return number
---@overload fun(self: PerformanceOptions, value: number): PerformanceOptions
function PerformanceOptions:forage() end

---How softly the ground's variants fade into each other, from 1 to 12. At 0 there are none. Writing needs `client.settings`.
---@return number
---@overload fun(self: PerformanceOptions, value: number): PerformanceOptions
function PerformanceOptions:groundBlend() end

---Edges between kinds of ground. Writing needs `client.settings`.
---@return boolean
---@overload fun(self: PerformanceOptions, value: boolean): PerformanceOptions
function PerformanceOptions:transitions() end

---Ground without hills. Writing needs `client.settings`.
---@return boolean
---@overload fun(self: PerformanceOptions, value: boolean): PerformanceOptions
function PerformanceOptions:flatTerrain() end

---Cliffs one tile tall, on flat ground. Writing needs `client.settings`.
---@return boolean
---@overload fun(self: PerformanceOptions, value: boolean): PerformanceOptions
function PerformanceOptions:simpleCliffs() end

---Trees that sway. Writing needs `client.settings`.
---@return boolean
---@overload fun(self: PerformanceOptions, value: boolean): PerformanceOptions
function PerformanceOptions:treeEffects() end

---Plumes of smoke. Writing needs `client.settings`.
---@return boolean
---@overload fun(self: PerformanceOptions, value: boolean): PerformanceOptions
function PerformanceOptions:smoke() end

---The shadows of clouds. Writing needs `client.settings`.
---@return boolean
---@overload fun(self: PerformanceOptions, value: boolean): PerformanceOptions
function PerformanceOptions:clouds() end

---Falling rain. Writing needs `client.settings`.
---@return boolean
---@overload fun(self: PerformanceOptions, value: boolean): PerformanceOptions
function PerformanceOptions:rain() end

---Falling snow. Writing needs `client.settings`.
---@return boolean
---@overload fun(self: PerformanceOptions, value: boolean): PerformanceOptions
function PerformanceOptions:snow() end

---The sheen after rain. Writing needs `client.settings`.
---@return boolean
---@overload fun(self: PerformanceOptions, value: boolean): PerformanceOptions
function PerformanceOptions:wetGround() end

---Kept, but without effect here. Writing needs `client.settings`.
---@return boolean
---@overload fun(self: PerformanceOptions, value: boolean): PerformanceOptions
function PerformanceOptions:seasonTint() end

---The interface's scale, and the steps of placing.
---@class InterfaceOptions
local InterfaceOptions = {}

---From 0.5 to 3. It applies at once. Writing needs `client.settings`.
---@return number
---@overload fun(self: InterfaceOptions, value: number): InterfaceOptions
function InterfaceOptions:scale() end

---Steps in a tile, from 2 to 17, or 0. Writing needs `client.settings`.
---@return number
---@overload fun(self: InterfaceOptions, value: number): InterfaceOptions
function InterfaceOptions:posGran() end

---Degrees in a step, from 1 to 90. Writing needs `client.settings`.
---@return number
---@overload fun(self: InterfaceOptions, value: number): InterfaceOptions
function InterfaceOptions:angGran() end

---Light, resolution and frame rate.
---@class VideoOptions
local VideoOptions = {}

---Whether things cast shadows. Writing needs `client.settings`.
---@return boolean
---@overload fun(self: VideoOptions, value: boolean): VideoOptions
function VideoOptions:shadows() end

---The world's resolution against the screen's, from 0.25 to 2. Writing needs `client.settings`.
---@return number
---@overload fun(self: VideoOptions, value: number): VideoOptions
function VideoOptions:renderScale() end

---Kept, but without effect here. Writing needs `client.settings`.
---@return boolean
---@overload fun(self: VideoOptions, value: boolean): VideoOptions
function VideoOptions:vsync() end

---Frames a second while the window is in front. `math.huge` is no limit. Writing needs `client.settings`.
---@return number
---@overload fun(self: VideoOptions, value: number): VideoOptions
function VideoOptions:fpsLimit() end

---Frames a second in the background. `math.huge` is no limit. Writing needs `client.settings`.
---@return number
---@overload fun(self: VideoOptions, value: number): VideoOptions
function VideoOptions:bgFpsLimit() end

---Kept, but without effect here. Writing needs `client.settings`.
---@return "simple"|"zoned"
---@overload fun(self: VideoOptions, value: "simple"|"zoned"): VideoOptions
function VideoOptions:lightingMode() end

---From 0 to 32. Kept, but without effect here. Writing needs `client.settings`.
---@return number
---@overload fun(self: VideoOptions, value: number): VideoOptions
function VideoOptions:lightLimit() end

---From 1, the game's own light, to 2, noon at any hour. Writing needs `client.settings`.
---@return number
---@overload fun(self: VideoOptions, value: number): VideoOptions
function VideoOptions:brightness() end

---Volumes are from 0 to 1.
---@class AudioOptions
local AudioOptions = {}

---All sound. Writing needs `client.settings`.
---@return number
---@overload fun(self: AudioOptions, value: number): AudioOptions
function AudioOptions:masterVolume() end

---The interface. Writing needs `client.settings`.
---@return number
---@overload fun(self: AudioOptions, value: number): AudioOptions
function AudioOptions:uiVolume() end

---Events in the game. Writing needs `client.settings`.
---@return number
---@overload fun(self: AudioOptions, value: number): AudioOptions
function AudioOptions:eventVolume() end

---Wind, water, birds and the like. Writing needs `client.settings`.
---@return number
---@overload fun(self: AudioOptions, value: number): AudioOptions
function AudioOptions:ambientVolume() end

---Milliseconds. Kept, but without effect here. Writing needs `client.settings`.
---@return number
---@overload fun(self: AudioOptions, value: number): AudioOptions
function AudioOptions:latency() end

---The camera.
---@class CameraOptions
local CameraOptions = {}

---`follow`, `ortho`, `bad` (free), `worse` (free, and without easing) or `rts`. It applies at once. Writing needs `client.settings`.
---@return "bad"|"follow"|"ortho"|"rts"|"worse"
---@overload fun(self: CameraOptions, value: "bad"|"follow"|"ortho"|"rts"|"worse"): CameraOptions
function CameraOptions:mode() end

---Whether a drag to the side turns the camera the other way. Writing needs `client.settings`.
---@return boolean
---@overload fun(self: CameraOptions, value: boolean): CameraOptions
function CameraOptions:invertHorizontal() end

---Whether a drag up or down tilts the camera the other way. Writing needs `client.settings`.
---@return boolean
---@overload fun(self: CameraOptions, value: boolean): CameraOptions
function CameraOptions:invertVertical() end

---The profiler and the view distance.
---@class ClientOptions
local ClientOptions = {}

---Whether each frame is measured, as after `:profile on`. Writing needs `client.settings`.
---@return boolean
---@overload fun(self: ClientOptions, value: boolean): ClientOptions
function ClientOptions:profiling() end

---Kept, but without effect here. Writing needs `client.settings`.
---@return boolean
---@overload fun(self: ClientOptions, value: boolean): ClientOptions
function ClientOptions:exploredGround() end

---Grids, from 1 to 512. Kept, but without effect here. Writing needs `client.settings`.
---@return number
---@overload fun(self: ClientOptions, value: number): ClientOptions
function ClientOptions:viewDistance() end

---The caller's hotkeys, and every key binding.
---@class Keybindings
local Keybindings = {}

---Declares a hotkey, which has no key until the player gives it one. It consumes its key, and does not fire while a text field has the keyboard. Declaring a name again replaces the handler.
---@param name string
---@param handler fun()
---@return Sub
function Keybindings:on(name, handler) end

---The bindings of the client and of all addons.
---@return Bindings
function Keybindings:binding() end

---One of the client's sections on the page of keys.
---@param id "actionbar"|"camera"|"combat"|"map"|"mapwnd"|"menu"|"speed"
---@return KeySection
function Keybindings:section(id) end

---The caller's own options, and its page in the options window. None of it needs a permission.
---@class AddonOptions
local AddonOptions = {}

---Starts an option that is true or false.
---@param name string
---@return OptionBuilder
function AddonOptions:boolean(name) end

---Starts an option that is a whole number within a range.
---@param name string
---@return OptionBuilder
function AddonOptions:number(name) end

---Starts an option that is one of some strings.
---@param name string
---@return OptionBuilder
function AddonOptions:choice(name) end

---Starts an option that is any string.
---@param name string
---@return OptionBuilder
function AddonOptions:text(name) end

---The options declared so far.
---@return OptionList
function AddonOptions:option() end

---The function that fills the caller's page. On each visit it runs on the step with a fresh column, which is destroyed when the player leaves. Nil takes the page away.
---@return (fun(root: Widget))|nil
---@overload fun(self: AddonOptions, build: (fun(root: Widget))|nil): AddonOptions
function AddonOptions:panel() end

---An addon, which may or may not be installed.
---@class Addon
local Addon = {}

---The name of its folder.
---@return string
function Addon:id() end

---Whether the last load found it.
---@return boolean
function Addon:exists() end

---Its manifest's display fields, and its status.
---@return AddonInfo|nil
function Addon:info() end

---A read-only copy of what it exported. Nil unless it is running, and as new as the caller's manifest asks.
---@return table|nil
function Addon:api() end

---A named section of an addon's code, whose time shows in the profile and in the addon's row of `addons()`.
---@class ProfileScope
local ProfileScope = {}

---The name that it was asked for by.
---@return string
function ProfileScope:name() end

---Starts the section. Of a recursion, only the outermost pair counts. One left open ends with its callback.
---@return ProfileScope
function ProfileScope:begin() end

---Ends the section. Without a `begin` it does nothing.
---@return ProfileScope
function ProfileScope:finish() end

---One of the addon's own tables. Rows go in and come out typed by its declaration. A `clause` is the SQL that would follow the table's name, such as `"WHERE kind = ? ORDER BY x"`, and takes one value for each `?`.
---@class Table
local Table = {}

---Adds the row, or replaces the one with its key: a declared column that it leaves out is emptied. Gives it as stored.
---@param row table
---@return table<string, any>|nil
function Table:put(row) end

---The row with that key, given in the order of the declaration's `key`.
---@param ... boolean|number|string|nil
---@return table<string, any>|nil
function Table:get(...) end

---Removes the row with that key, if there is one.
---@param ... boolean|number|string|nil
---@return Table
function Table:remove(...) end

---The rows that the clause keeps, or all. Raises past 50,000.
---@param clause? string|nil
---@param ... boolean|number|string|nil
---@return table<string, any>[]
function Table:list(clause, ...) end

---How many rows the clause keeps.
---@param clause? string|nil
---@param ... boolean|number|string|nil
---@return number
function Table:count(clause, ...) end

---The first row that the clause keeps.
---@param clause? string|nil
---@param ... boolean|number|string|nil
---@return table<string, any>|nil
function Table:find(clause, ...) end

---A copy of the declaration.
---@return Schema
function Table:info() end

---How a request ended.
---@class HttpResult
local HttpResult = {}

---Whether a response came, whatever its status.
---@return boolean
function HttpResult:ok() end

---The HTTP status.
---@return number|nil
function HttpResult:status() end

---As text, in the character set that the response names, or else UTF-8.
---@return string|nil
function HttpResult:body() end

---One header, whatever its case. Repeats are joined by commas, or by line breaks for `set-cookie`.
---@param name string
---@return string|nil
function HttpResult:header(name) end

---Why no response came.
---@return string|nil
function HttpResult:error() end

---A subscription to a request, through which a chain can go on to `send`.
---@class RequestSub
local RequestSub = {}

---What it listens to.
---@return string
function RequestSub:key() end

---Stops listening. Safe to repeat.
---@return RequestSub
function RequestSub:off() end

---Sends the request, and gives it.
---@return Request
function RequestSub:send() end

---A connection was closed, by either side.
---@class ConnectionClose
local ConnectionClose = {}

---The connection that it happened on.
---@return Connection
function ConnectionClose:connection() end

---The status of whoever closed first. It is 1006 if the peer went without one.
---@return number
function ConnectionClose:code() end

---Empty if none was given.
---@return string
function ConnectionClose:reason() end

---A whole text message from the peer.
---@class ConnectionMessage
local ConnectionMessage = {}

---The connection that it happened on.
---@return Connection
function ConnectionMessage:connection() end

---The message.
---@return string
function ConnectionMessage:text() end

---A connection failed, or never opened.
---@class ConnectionError
local ConnectionError = {}

---The connection that it happened on.
---@return Connection
function ConnectionError:connection() end

---Why, in one line.
---@return string
function ConnectionError:error() end

---A subscription to a connection, through which a chain can go on to `on` and `connect`.
---@class ConnectionSub
local ConnectionSub = {}

---What it listens to.
---@return string
function ConnectionSub:key() end

---Stops listening. Safe to repeat.
---@return ConnectionSub
function ConnectionSub:off() end

---Subscribes to the same connection again.
---@param key "Open"|"Message"|"Close"|"Error"
---@param handler function
---@return ConnectionSub
---@overload fun(self: ConnectionSub, key: "Open", handler: fun(connection: Connection)): ConnectionSub
---@overload fun(self: ConnectionSub, key: "Message", handler: fun(event: ConnectionMessage)): ConnectionSub
---@overload fun(self: ConnectionSub, key: "Close", handler: fun(event: ConnectionClose)): ConnectionSub
---@overload fun(self: ConnectionSub, key: "Error", handler: fun(event: ConnectionError)): ConnectionSub
function ConnectionSub:on(key, handler) end

---Opens the connection, and gives it. Needs `websocket.connect`.
---@return Connection
function ConnectionSub:connect() end

---A resource's layers in file order, and none until it is loaded. A key is `type` or `type:id`; a string filter matches a part of it.
---@class Layers
local Layers = {}

---The members that pass the filter, as a new array.
---@param filter? (fun(member: Layer): any)|string|nil
---@return Layer[]
function Layers:list(filter) end

---How many members pass the filter.
---@param filter? (fun(member: Layer): any)|string|nil
---@return number
function Layers:count(filter) end

---The first member that passes the filter.
---@param filter? (fun(member: Layer): any)|string|nil
---@return Layer|nil
function Layers:find(filter) end

---The first layer at the key.
---@param key string
---@return Layer|nil
function Layers:get(key) end

---Replaces the layers at the spec's `type` and `id` with one, in this client's memory only. A field that is left out keeps its old value. It fetches nothing, and gives the new layer if the resource is loaded.
---@param spec LayerSpec
---@return Layer|nil
function Layers:add(spec) end

---Drops every layer at the key, in this client's memory only.
---@param key Layer|string
---@return Layers
function Layers:remove(key) end

---One connected stretch of explored ground. When two meet, the smaller becomes part of the larger.
---@class Segment
local Segment = {}

---This client's number for it, as a decimal string. Store a Position instead.
---@return string
function Segment:id() end

---False once it has been merged into another, or deleted.
---@return boolean
function Segment:exists() end

---Its grids.
---@return SegmentGrids
function Segment:grid() end

---Its markers that pass the filter.
---@param filter? (fun(member: Marker): any)|string|nil
---@return Marker[]
function Segment:markers(filter) end

---A snapshot.
---@return SegmentInfoTable
function Segment:info() end

---100 × 100 tiles, by the server's id. What it holds is read from disk: the first call starts that, and gives nil.
---@class Grid
local Grid = {}

---The server's id, which is the same for every player.
---@return string
function Grid:id() end

---Whether any character has it loaded now.
---@return boolean
function Grid:live() end

---Whether the explored map has it.
---@return boolean
function Grid:exists() end

---Its place in its segment, in grids. A merge changes it, so do not store it.
---@return Point|nil
function Grid:segmentCoord() end

---Its north-west corner.
---@return Position|nil
function Grid:position() end

---The stretch of explored ground that it is in.
---@return Segment|nil
function Grid:segment() end

---The recorded tile at `x` and `y` from 0 to 99.
---@param cell Cell
---@return RecordedTile|nil
function Grid:tile(cell) end

---The recorded height of that tile's north-west corner.
---@param cell Cell
---@return number|nil
function Grid:height(cell) end

---When it was last recorded, in milliseconds since 1970.
---@return number|nil
function Grid:modified() end

---The claims and provinces that covered it.
---@return Masks
function Grid:mask() end

---100 × 100 pixels of 2^level tiles each, shared by the grids under them. Nil until it is drawn, so ask each frame.
---@param level? number
---@return MapImage|nil
function Grid:image(level) end

---The mask with that tag, in its own colour.
---@param tag string
---@return MapImage|nil
function Grid:overlayImage(tag) end

---A snapshot.
---@return GridInfo
function Grid:info() end

---One kind of map icon that the character on screen has seen. A write reaches all its variants, and is saved.
---@class IconCategory
local IconCategory = {}

---The name of its resource.
---@return string
function IconCategory:res() end

---Whether the character has seen it.
---@return boolean
function IconCategory:exists() end

---What players call it. Until its resource has loaded, that resource's name.
---@return string|nil
function IconCategory:name() end

---Whether the maps draw it.
---@return boolean|nil
---@overload fun(self: IconCategory, shown: boolean): IconCategory
function IconCategory:show() end

---Whether a sound and a line announce one that comes into sight.
---@return boolean|nil
---@overload fun(self: IconCategory, announced: boolean): IconCategory
function IconCategory:notify() end

---A snapshot.
---@return IconCategoryInfo|nil
function IconCategory:info() end

---One kind of claim, which is drawn for as long as anybody holds it: an addon, the player's button or the server.
---@class OverlayToggle
local OverlayToggle = {}

---The client's tag for it.
---@return "cplot"|"prov"|"realm"|"vlg"
function OverlayToggle:tag() end

---`world` or `map`.
---@return "map"|"world"
function OverlayToggle:where() end

---What it draws, in words.
---@return string
function OverlayToggle:what() end

---Whether it is drawn for the character on screen, whoever asked. Nil with no character.
---@return boolean|nil
function OverlayToggle:shown() end

---Whether the caller holds it. A hold ends when its character leaves the world.
---@return boolean
function OverlayToggle:held() end

---Has it drawn for the character on screen, if there is one. Twice is the same as once.
---@return OverlayToggle
function OverlayToggle:hold() end

---Stops asking for it. It stays if anybody else wants it.
---@return OverlayToggle
function OverlayToggle:release() end

---A snapshot.
---@return OverlayToggleInfo
function OverlayToggle:info() end

---Something of yours in the world, at a place or following an object. The server does not know of it.
---@class Entity
local Entity = {}

---False once it has been removed, or the object that it followed has gone.
---@return boolean
function Entity:exists() end

---Whether it is part of the world on screen now: shown, loaded, and on ground that is there.
---@return boolean
function Entity:drawn() end

---Where it is. Only one that stands still can be moved, and turned by `angle` with that.
---@return Position|nil
---@overload fun(self: Entity, position: Position, angle?: number): Entity
function Entity:position() end

---World units from the object that it follows, with z up. A patch has no z.
---@return Offset|nil
---@overload fun(self: Entity, x: number, y: number, z?: number): Entity
function Entity:offset() end

---Its angle, in radians.
---@return number
---@overload fun(self: Entity, angle: number): Entity
function Entity:rotate() end

---1 is its own size. It is held between 0.01 and 100.
---@return number
---@overload fun(self: Entity, scale: number): Entity
function Entity:scale() end

---Its opacity, held between 0 and 1.
---@return number
---@overload fun(self: Entity, alpha: number): Entity
function Entity:alpha() end

---A colour that is mixed into it, by that colour's alpha. A patch's is its fill.
---@return { r: number, g: number, b: number, a: number }|nil
---@overload fun(self: Entity, color: number[]|{ r: number, g: number, b: number, a?: number }|nil): Entity
function Entity:tint() end

---A ring round what is seen of it, as `Gob.outline` draws one. A patch has `border` in its place.
---@return Outline|nil
---@overload fun(self: Entity, color: number[]|{ r: number, g: number, b: number, a?: number }|nil, width?: number): Entity
function Entity:outline() end

---Whether you have it showing.
---@return boolean
---@overload fun(self: Entity, visible: boolean): Entity
function Entity:visible() end

---Whether it takes a click, which the server then does not hear. Only a widget does at first.
---@return boolean
---@overload fun(self: Entity, clickable: boolean): Entity
function Entity:clickable() end

---Called with it, the button, and the x and y of the ground that was clicked.
---@return (fun(entity: Entity, button: number, x: number, y: number))|nil
---@overload fun(self: Entity, handler: (fun(entity: Entity, button: number, x: number, y: number))|nil): Entity
function Entity:onClick() end

---A snapshot.
---@return EntityInfo
function Entity:info() end

---A widget that stands in the world, at a hundred pixels to the tile. It takes the pointer and the keys as on screen.
---@class Panel
local Panel = {}

---False once it has been removed, or the object that it followed has gone.
---@return boolean
function Panel:exists() end

---Whether it is part of the world on screen now: shown, loaded, and on ground that is there.
---@return boolean
function Panel:drawn() end

---Where it is. Only one that stands still can be moved, and turned by `angle` with that.
---@return Position|nil
---@overload fun(self: Panel, position: Position, angle?: number): Panel
function Panel:position() end

---World units from the object that it follows, with z up. A patch has no z.
---@return Offset|nil
---@overload fun(self: Panel, x: number, y: number, z?: number): Panel
function Panel:offset() end

---Its angle, in radians.
---@return number
---@overload fun(self: Panel, angle: number): Panel
function Panel:rotate() end

---1 is its own size. It is held between 0.01 and 100.
---@return number
---@overload fun(self: Panel, scale: number): Panel
function Panel:scale() end

---Its opacity, held between 0 and 1.
---@return number
---@overload fun(self: Panel, alpha: number): Panel
function Panel:alpha() end

---A colour that is mixed into it, by that colour's alpha. A patch's is its fill.
---@return { r: number, g: number, b: number, a: number }|nil
---@overload fun(self: Panel, color: number[]|{ r: number, g: number, b: number, a?: number }|nil): Panel
function Panel:tint() end

---A ring round what is seen of it, as `Gob.outline` draws one. A patch has `border` in its place.
---@return Outline|nil
---@overload fun(self: Panel, color: number[]|{ r: number, g: number, b: number, a?: number }|nil, width?: number): Panel
function Panel:outline() end

---Whether you have it showing.
---@return boolean
---@overload fun(self: Panel, visible: boolean): Panel
function Panel:visible() end

---Whether it takes a click, which the server then does not hear. Only a widget does at first.
---@return boolean
---@overload fun(self: Panel, clickable: boolean): Panel
function Panel:clickable() end

---Called with it, the button, and the x and y of the ground that was clicked.
---@return (fun(entity: Entity, button: number, x: number, y: number))|nil
---@overload fun(self: Panel, handler: (fun(entity: Entity, button: number, x: number, y: number))|nil): Panel
function Panel:onClick() end

---A snapshot.
---@return EntityInfo
function Panel:info() end

---`fixed` stands at its own angle, `camera` turns to the viewer, and `screen` keeps its size in pixels, over the world.
---@return "camera"|"fixed"|"screen"
---@overload fun(self: Panel, facing: "camera"|"fixed"|"screen"): Panel
function Panel:facing() end

---The widget that stands.
---@return Widget
function Panel:widget() end

---Where one of the widget's pixels shows on the screen, or nil. In Lua it gives x and y.
---@param x number
---@param y number
---@return Point|nil
function Panel:screen(x, y) end

---The objects that a session can see. A string filter matches a part of the resource name.
---@class Gobs
local Gobs = {}

---The objects that pass the filter, oldest first.
---@param filter? (fun(member: Gob): any)|string|nil
---@return Gob[]
function Gobs:list(filter) end

---How many objects pass the filter.
---@param filter? (fun(member: Gob): any)|string|nil
---@return number
function Gobs:count(filter) end

---The oldest object that passes the filter.
---@param filter? (fun(member: Gob): any)|string|nil
---@return Gob|nil
function Gobs:find(filter) end

---Always the same Gob for an id, whether or not it is in sight.
---@param id number
---@return Gob
function Gobs:get(id) end

---The closest to the player, other than the player.
---@param filter? (fun(member: Gob): any)|string|nil
---@return Gob|nil
function Gobs:nearest(filter) end

---Those within `radius` units of the player, closest first, without the player.
---@param radius number
---@param filter? (fun(member: Gob): any)|string|nil
---@return Gob[]
function Gobs:within(radius, filter) end

---The grids that one character has loaded.
---@class LiveGrids
local LiveGrids = {}

---The members that pass the filter, as a new array.
---@param filter? (fun(member: Grid): any)|string|nil
---@return Grid[]
function LiveGrids:list(filter) end

---How many members pass the filter.
---@param filter? (fun(member: Grid): any)|string|nil
---@return number
function LiveGrids:count(filter) end

---The first member that passes the filter.
---@param filter? (fun(member: Grid): any)|string|nil
---@return Grid|nil
function LiveGrids:find(filter) end

---The one that holds a position.
---@param position Position
---@return Grid|nil
function LiveGrids:at(position) end

---By the server's id.
---@param id string
---@return Grid|nil
function LiveGrids:get(id) end

---The preview of a building on a character's cursor. It answers for whatever is there now, and nil while nothing is.
---@class Placing
local Placing = {}

---Whether anything is being placed.
---@return boolean
function Placing:exists() end

---The name of its resource.
---@return string|nil
function Placing:name() end

---Where it stands now.
---@return Position|nil
function Placing:position() end

---Its angle, in radians.
---@return number|nil
function Placing:facing() end

---The ground that it would cover, as `Gob.hitbox` gives it.
---@return Position[][]|nil
function Placing:hitbox() end

---A snapshot.
---@return PlacingInfo|nil
function Placing:info() end

---What the character holds on the cursor.
---@class Hand
local Hand = {}

---Whether it still holds anything.
---@return boolean
function Hand:exists() end

---The item itself.
---@return Item|nil
function Hand:item() end

---A plain table, with the item's own as `item`.
---@return { item?: { res?: string, name?: string, quantity?: number, progress?: number, durability?: { cur: number, max: number }, quality?: number, curiosity?: CuriosityTable, contents?: { name?: string, text?: string, quality?: number, level?: { cur: number, max: number } }, handle?: number, cell?: Point, slots?: string[] } }
function Hand:info() end

---Uses the item on another, on the ground or on an object, as a right click does. The server need not answer. Needs `player.hand.use`.
---@param target Gob|Item|Position
---@param mods? number
---@return Hand
function Hand:use(target, mods) end

---Crawling, walking, running or sprinting, for one character.
---@class Speed
local Speed = {}

---From 1 to 4.
---@return number
function Speed:index() end

---The server's number for it, from 0 to 3.
---@return number
function Speed:wire() end

---`Crawl`, `Walk`, `Run` or `Sprint`.
---@return string
function Speed:name() end

---Whether it can be picked now.
---@return boolean
function Speed:available() end

---Whether the character has a choice of speeds at all.
---@return boolean
function Speed:exists() end

---A snapshot.
---@return { index: number, wire: number, name: string, available: boolean, current: boolean }
function Speed:info() end

---A live view of things that come and go.
---@class SpeedCollection
local SpeedCollection = {}

---The members that pass the filter, as a new array.
---@param filter? (fun(member: Speed): any)|string|nil
---@return Speed[]
function SpeedCollection:list(filter) end

---How many members pass the filter.
---@param filter? (fun(member: Speed): any)|string|nil
---@return number
function SpeedCollection:count(filter) end

---The first member that passes the filter.
---@param filter? (fun(member: Speed): any)|string|nil
---@return Speed|nil
function SpeedCollection:find(filter) end

---A live view of things that come and go.
---@class PaginaCollection
local PaginaCollection = {}

---The members that pass the filter, as a new array.
---@param filter? (fun(member: Pagina): any)|string|nil
---@return Pagina[]
function PaginaCollection:list(filter) end

---How many members pass the filter.
---@param filter? (fun(member: Pagina): any)|string|nil
---@return number
function PaginaCollection:count(filter) end

---The first member that passes the filter.
---@param filter? (fun(member: Pagina): any)|string|nil
---@return Pagina|nil
function PaginaCollection:find(filter) end

---An input, a product, a quality input or a tool of a recipe, as it was when it was read.
---@class CraftSpec
local CraftSpec = {}

---The resource that is shown: where there is a choice, that of the kind that is accepted.
---@return string|nil
function CraftSpec:res() end

---`nil` while it loads.
---@return string|nil
function CraftSpec:name() end

---How many are needed or made. `nil` for a quality input and a tool.
---@return number|nil
function CraftSpec:count() end

---Whether it may be left out, or comes only by chance. `nil` for a quality input and a tool.
---@return boolean|nil
function CraftSpec:optional() end

---As a plain table. Its `num` is the server's count, which is -1 where none is stated.
---@return { res?: string, name?: string, num?: number, opt?: boolean }
function CraftSpec:info() end

---A live view of things that come and go.
---@class CraftSpecCollection
local CraftSpecCollection = {}

---The members that pass the filter, as a new array.
---@param filter? (fun(member: CraftSpec): any)|string|nil
---@return CraftSpec[]
function CraftSpecCollection:list(filter) end

---How many members pass the filter.
---@param filter? (fun(member: CraftSpec): any)|string|nil
---@return number
function CraftSpecCollection:count(filter) end

---The first member that passes the filter.
---@param filter? (fun(member: CraftSpec): any)|string|nil
---@return CraftSpec|nil
function CraftSpecCollection:find(filter) end

---The attributes or the abilities that the server has sent. A string filter matches a part of the name.
---@class Attrs
local Attrs = {}

---The members that pass the filter, as a new array.
---@param filter? (fun(member: Attr): any)|string|nil
---@return Attr[]
function Attrs:list(filter) end

---How many members pass the filter.
---@param filter? (fun(member: Attr): any)|string|nil
---@return number
function Attrs:count(filter) end

---The first member that passes the filter.
---@param filter? (fun(member: Attr): any)|string|nil
---@return Attr|nil
function Attrs:find(filter) end

---The one of that name, whether or not it has been sent. Any other name raises, and lists them.
---@param name string
---@return Attr
function Attrs:get(name) end

---The skills that the character knows. A string filter matches a part of the name or of the resource's.
---@class Skills
local Skills = {}

---The members that pass the filter, as a new array.
---@param filter? (fun(member: Skill): any)|string|nil
---@return Skill[]
function Skills:list(filter) end

---How many members pass the filter.
---@param filter? (fun(member: Skill): any)|string|nil
---@return number
function Skills:count(filter) end

---The first member that passes the filter.
---@param filter? (fun(member: Skill): any)|string|nil
---@return Skill|nil
function Skills:find(filter) end

---Those on offer that pass the filter.
---@param filter? (fun(member: Skill): any)|string|nil
---@return SkillCollection
function Skills:buyable(filter) end

---The credos that are acquired, on offer or being pursued. A string filter matches as it does for skills.
---@class Credos
local Credos = {}

---The members that pass the filter, as a new array.
---@param filter? (fun(member: Credo): any)|string|nil
---@return Credo[]
function Credos:list(filter) end

---How many members pass the filter.
---@param filter? (fun(member: Credo): any)|string|nil
---@return number
function Credos:count(filter) end

---The first member that passes the filter.
---@param filter? (fun(member: Credo): any)|string|nil
---@return Credo|nil
function Credos:find(filter) end

---The one that is being pursued.
---@return Credo|nil
function Credos:pursuing() end

---The character's lore, each piece once the server has named its resource.
---@class Lore
local Lore = {}

---The members that pass the filter, as a new array.
---@param filter? (fun(member: Experience): any)|string|nil
---@return Experience[]
function Lore:list(filter) end

---How many members pass the filter.
---@param filter? (fun(member: Experience): any)|string|nil
---@return number
function Lore:count(filter) end

---The first member that passes the filter.
---@param filter? (fun(member: Experience): any)|string|nil
---@return Experience|nil
function Lore:find(filter) end

---A live view of things that come and go.
---@class StudySlotCollection
local StudySlotCollection = {}

---The members that pass the filter, as a new array.
---@param filter? (fun(member: StudySlot): any)|string|nil
---@return StudySlot[]
function StudySlotCollection:list(filter) end

---How many members pass the filter.
---@param filter? (fun(member: StudySlot): any)|string|nil
---@return number
function StudySlotCollection:count(filter) end

---The first member that passes the filter.
---@param filter? (fun(member: StudySlot): any)|string|nil
---@return StudySlot|nil
function StudySlotCollection:find(filter) end

---The sums over the curiosities that are being studied.
---@class StudySummary
local StudySummary = {}

---The learning points that they will give.
---@return number|nil
function StudySummary:lp() end

---Their mental weight. The most that fits is the character's intelligence.
---@return number|nil
function StudySummary:attention() end

---In experience points.
---@return number|nil
function StudySummary:cost() end

---Whether its sheet is still up.
---@return boolean
function StudySummary:exists() end

---A snapshot.
---@return StudyTotals|nil
function StudySummary:info() end

---The maneuvers that the character knows, by name. A string filter matches the name or the resource.
---@class Maneuvers
local Maneuvers = {}

---The members that pass the filter, as a new array.
---@param filter? (fun(member: Maneuver): any)|string|nil
---@return Maneuver[]
function Maneuvers:list(filter) end

---How many members pass the filter.
---@param filter? (fun(member: Maneuver): any)|string|nil
---@return number
function Maneuvers:count(filter) end

---The first member that passes the filter.
---@param filter? (fun(member: Maneuver): any)|string|nil
---@return Maneuver|nil
function Maneuvers:find(filter) end

---Every place of the deck, as the tab has it, saved or not. A string filter matches the maneuver.
---@class Deck
local Deck = {}

---The members that pass the filter, as a new array.
---@param filter? (fun(member: DeckCard): any)|string|nil
---@return DeckCard[]
function Deck:list(filter) end

---How many members pass the filter.
---@param filter? (fun(member: DeckCard): any)|string|nil
---@return number
function Deck:count(filter) end

---The first member that passes the filter.
---@param filter? (fun(member: DeckCard): any)|string|nil
---@return DeckCard|nil
function Deck:find(filter) end

---The place with that index, from 1.
---@param index number
---@return DeckCard|nil
function Deck:get(index) end

---The points of the deck.
---@class FightSummary
local FightSummary = {}

---The most that it may hold.
---@return number|nil
function FightSummary:maxActions() end

---Those that it holds.
---@return number|nil
function FightSummary:used() end

---Whether its sheet is still up.
---@return boolean
function FightSummary:exists() end

---A snapshot.
---@return FightSummaryInfo|nil
function FightSummary:info() end

---Every place for a saved deck, used or not. A string filter matches a part of the name.
---@class Schools
local Schools = {}

---The members that pass the filter, as a new array.
---@param filter? (fun(member: School): any)|string|nil
---@return School[]
function Schools:list(filter) end

---How many members pass the filter.
---@param filter? (fun(member: School): any)|string|nil
---@return number
function Schools:count(filter) end

---The first member that passes the filter.
---@param filter? (fun(member: School): any)|string|nil
---@return School|nil
function Schools:find(filter) end

---The one with that index, from 1.
---@param index number
---@return School|nil
function Schools:get(index) end

---The one that the character fights with, which may be empty.
---@return School|nil
function Schools:current() end

---Whom the character fights. A new opponent joins at the front, and so does a new target.
---@class Opponents
local Opponents = {}

---The members that pass the filter, as a new array.
---@param filter? (fun(member: Opponent): any)|string|nil
---@return Opponent[]
function Opponents:list(filter) end

---How many members pass the filter.
---@param filter? (fun(member: Opponent): any)|string|nil
---@return number
function Opponents:count(filter) end

---The first member that passes the filter.
---@param filter? (fun(member: Opponent): any)|string|nil
---@return Opponent|nil
function Opponents:find(filter) end

---The one whose object has that id.
---@param id number
---@return Opponent|nil
function Opponents:get(id) end

---The target.
---@return Opponent|nil
function Opponents:current() end

---Makes one the target, given as itself or by its id. Finishes when it is, or the fight with it is over. Needs `fight.set`.
---@param target Opponent|number
---@return Opponents
function Opponents:set(target) end

---The ten places of the combat row. A string filter matches the move's name or resource.
---@class CombatActions
local CombatActions = {}

---The members that pass the filter, as a new array.
---@param filter? (fun(member: CombatAction): any)|string|nil
---@return CombatAction[]
function CombatActions:list(filter) end

---How many members pass the filter.
---@param filter? (fun(member: CombatAction): any)|string|nil
---@return number
function CombatActions:count(filter) end

---The first member that passes the filter.
---@param filter? (fun(member: CombatAction): any)|string|nil
---@return CombatAction|nil
function CombatActions:find(filter) end

---The place with that index. Any but 1 to 10 raises.
---@param index number
---@return CombatAction
function CombatActions:get(index) end

---What a callback paints with. It does nothing once that callback has returned. All but `poly` stay inside the box.
---@class Graphics
local Graphics = {}

---Sets the colour, which also tints images and text, by its parts or as a table. With nothing, back to white.
---@param red? number|number[]|{ r: number, g: number, b: number, a?: number }
---@param green? number
---@param blue? number
---@param alpha? number|nil
function Graphics:color(red, green, blue, alpha) end

---A filled box.
---@param x number
---@param y number
---@param w number
---@param h number
function Graphics:frect(x, y, w, h) end

---The outline of a box, one device pixel wide.
---@param x number
---@param y number
---@param w number
---@param h number
function Graphics:rect(x, y, w, h) end

---A straight line, one pixel wide unless `width` says otherwise.
---@param x1 number
---@param y1 number
---@param x2 number
---@param y2 number
---@param width? number|nil
function Graphics:line(x1, y1, x2, y2, width) end

---A filled convex polygon, from three or more pairs of x and y. It may reach outside the box.
---@param ... number
function Graphics:poly(...) end

---A wedge, clockwise from the top, of the square that reaches `radius` from its centre: a cooldown over an icon.
---@param x number
---@param y number
---@param radius number
---@param fraction number
function Graphics:prect(x, y, radius, fraction) end

---An image asset, at its own size or stretched. Anything else draws nothing.
---@param image any
---@param x number
---@param y number
---@param w? number|nil
---@param h? number|nil
function Graphics:image(image, x, y, w, h) end

---An image asset, with the point that is `ax` and `ay` of the way across it at `x`, `y`.
---@param image any
---@param x number
---@param y number
---@param ax number
---@param ay number
function Graphics:aimage(image, x, y, ax, ay) end

---The picture of one of the game's resources, of a macro or of an addon's menu entry, once it has loaded.
---@param name any
---@param x number
---@param y number
---@param w? number|nil
---@param h? number|nil
function Graphics:resource(name, x, y, w, h) end

---Text by its top left corner. It may have `$col`, `$font`, `$size`, `$b`, `$i` and `$u` markup.
---@param text number|string
---@param x number
---@param y number
---@param options? TextOptions|nil
function Graphics:text(text, x, y, options) end

---Text, with the point that is `ax` and `ay` of the way across it at `x`, `y`.
---@param text number|string
---@param x number
---@param y number
---@param ax number
---@param ay number
---@param options? TextOptions|nil
function Graphics:atext(text, x, y, ax, ay, options) end

---A motion or a release during a grab.
---@class GrabEvent
local GrabEvent = {}

---Pixels from the left of the screen.
---@return number
function GrabEvent:x() end

---Pixels from the top of the screen.
---@return number
function GrabEvent:y() end

---Whether Shift is held.
---@return boolean
function GrabEvent:shift() end

---Whether Ctrl is held.
---@return boolean
function GrabEvent:ctrl() end

---Whether Alt is held.
---@return boolean
function GrabEvent:alt() end

---The button that came up: 1 is left, 2 middle and 3 right.
---@return number|nil
function GrabEvent:button() end

---Something at an object: a label or a painter of yours, a thing that you stood there, or an effect of the game's.
---@class GobOverlay
local GobOverlay = {}

---What it was added under. The game's own go by their resource's name.
---@return string
function GobOverlay:key() end

---The object that it is at.
---@return Gob
function GobOverlay:gob() end

---False once it has been removed, or its object has gone.
---@return boolean
function GobOverlay:exists() end

---Whether it is the game's own.
---@return boolean
function GobOverlay:native() end

---`draw` or `text`, or the kind of thing that stands there. Nil for a bare one, and for the game's own.
---@return string|nil
function GobOverlay:kind() end

---The resource or the file that it is drawn from.
---@return string|nil
function GobOverlay:res() end

---How many of the game's overlays have this resource. Yours count 1.
---@return number|nil
function GobOverlay:count() end

---The state bytes of each of the game's overlays with this resource, oldest first.
---@return number[][]|nil
function GobOverlay:sdt() end

---A snapshot.
---@return GobOverlayInfo|nil
function GobOverlay:info() end

---The function that paints it in every frame. It gets `g`, the object, and the pixel that it shows at.
---@return (fun(g: Graphics, gob: Gob, x: number, y: number))|nil
---@overload fun(self: GobOverlay, painter: fun(g: Graphics, gob: Gob, x: number, y: number)): GobOverlay
function GobOverlay:draw() end

---Makes it a label that stands on its point, which costs your addon nothing.
---@return string|nil
---@overload fun(self: GobOverlay, text: string): GobOverlay
function GobOverlay:text() end

---The label's colour. Unset, it is white.
---@return { r: number, g: number, b: number, a: number }|nil
---@overload fun(self: GobOverlay, color: number[]|{ r: number, g: number, b: number, a?: number }): GobOverlay
function GobOverlay:color() end

---The label's font.
---@return Font|nil
---@overload fun(self: GobOverlay, font: Font): GobOverlay
function GobOverlay:font() end

---World units above the ground at which its point lies. Unset, 15.
---@return number|nil
---@overload fun(self: GobOverlay, height: number): GobOverlay
function GobOverlay:height() end

---Pixels added to its point.
---@return { x: number, y: number }|nil
---@overload fun(self: GobOverlay, x: number, y: number): GobOverlay
function GobOverlay:offset() end

---One part of a model whose material the server chooses, such as a cupboard's wood.
---@class MaterialSlot
local MaterialSlot = {}

---Its place among the object's slots, from 1.
---@return number
function MaterialSlot:index() end

---The server's number for it, from 0.
---@return number
function MaterialSlot:wire() end

---The material that the server chose.
---@return Resource|nil
function MaterialSlot:native() end

---The material in force. Writing dresses the slot in the `mat2` layer with that id, or else in the resource's first.
---@return Resource|nil
---@overload fun(self: MaterialSlot, name: string, id?: number): MaterialSlot
function MaterialSlot:material() end

---The material that shows: the server's, until a written one has loaded.
---@return Resource|nil
function MaterialSlot:drawn() end

---Takes your material off.
---@return MaterialSlot
function MaterialSlot:release() end

---A snapshot, with the resources by name.
---@return MaterialSlotInfo|nil
function MaterialSlot:info() end

---The pieces of one patch, in the order they were laid. Let them overlap, since a shared edge shows as a hairline.
---@class Pieces
local Pieces = {}

---The members that pass the filter, as a new array.
---@param filter? (fun(member: Piece): any)|string|nil
---@return Piece[]
function Pieces:list(filter) end

---How many members pass the filter.
---@param filter? (fun(member: Piece): any)|string|nil
---@return number
function Pieces:count(filter) end

---The first member that passes the filter.
---@param filter? (fun(member: Piece): any)|string|nil
---@return Piece|nil
function Pieces:find(filter) end

---Lays one more convex ring into the shape, counted from the patch's anchor.
---@param ring Position[]
---@return Piece
function Pieces:add(ring) end

---Takes a piece out. A patch with none left still exists.
---@param piece Piece
---@return Pieces
function Pieces:remove(piece) end

---Every key binding, by id. A string filter matches a part of the id.
---@class Bindings
local Bindings = {}

---The members that pass the filter, as a new array.
---@param filter? (fun(member: Binding): any)|string|nil
---@return Binding[]
function Bindings:list(filter) end

---How many members pass the filter.
---@param filter? (fun(member: Binding): any)|string|nil
---@return number
function Bindings:count(filter) end

---The first member that passes the filter.
---@param filter? (fun(member: Binding): any)|string|nil
---@return Binding|nil
function Bindings:find(filter) end

---Always a Binding: the caller's own hotkey of that name if it has one, and otherwise the one with that id.
---@param name string
---@return Binding
function Bindings:get(name) end

---A block of the client's own rows on the page of keys.
---@class KeySection
local KeySection = {}

---What it was asked for by.
---@return string
function KeySection:id() end

---Whether the page lists it. It is hidden while any addon hides it, and its keys work either way.
---@return boolean
---@overload fun(self: KeySection, visible: boolean): KeySection
function KeySection:visible() end

---A snapshot.
---@return { id: string, visible: boolean }
function KeySection:info() end

---An option that is being declared. It does not exist until `add`.
---@class OptionBuilder
local OptionBuilder = {}

---What it holds until it is written. Every option needs one.
---@param value boolean|number|string
---@return OptionBuilder
function OptionBuilder:default(value) end

---The least and the greatest value. A number needs them.
---@param low number
---@param high number
---@return OptionBuilder
function OptionBuilder:range(low, high) end

---What it offers, in order, each once. A choice needs them.
---@param choices string[]
---@return OptionBuilder
function OptionBuilder:choices(choices) end

---Checks the declaration, and makes the option.
---@return Option
function OptionBuilder:add() end

---The caller's options, in the order they were declared. A string filter matches a part of the name.
---@class OptionList
local OptionList = {}

---The members that pass the filter, as a new array.
---@param filter? (fun(member: Option): any)|string|nil
---@return Option[]
function OptionList:list(filter) end

---How many members pass the filter.
---@param filter? (fun(member: Option): any)|string|nil
---@return number
function OptionList:count(filter) end

---The first member that passes the filter.
---@param filter? (fun(member: Option): any)|string|nil
---@return Option|nil
function OptionList:find(filter) end

---The option of that name.
---@param name string
---@return Option|nil
function OptionList:get(name) end

---One layer of a resource.
---@class Layer
local Layer = {}

---As the file has it: `image`, `tooltip`, `audio2`, `mesh` and so on.
---@return string
function Layer:type() end

---Nil for a type that has none.
---@return number|string|nil
function Layer:id() end

---Whether it is still one of its resource's layers.
---@return boolean
function Layer:exists() end

---`type` and `id`, and the decoded fields of an image, tex, audio2, tooltip, pagina, props, neg, obst or anim.
---@return table<string, any>
function Layer:info() end

---The grids of one segment, by their places in it. There are too many to list.
---@class SegmentGrids
local SegmentGrids = {}

---The one at `x` and `y`.
---@param coord Point
---@return Grid|nil
function SegmentGrids:get(coord) end

---Those in a box of at most 1,024 places, row by row.
---@param area Rect
---@return Grid[]
function SegmentGrids:list(area) end

---The masks of one grid, by tag. It is empty until the grid and its overlays' resources have loaded.
---@class Masks
local Masks = {}

---The members that pass the filter, as a new array.
---@param filter? (fun(member: Mask): any)|string|nil
---@return Mask[]
function Masks:list(filter) end

---How many members pass the filter.
---@param filter? (fun(member: Mask): any)|string|nil
---@return number
function Masks:count(filter) end

---The first member that passes the filter.
---@param filter? (fun(member: Mask): any)|string|nil
---@return Mask|nil
function Masks:find(filter) end

---Nil for a tag that the grid does not have.
---@param tag string
---@return Mask|nil
function Masks:get(tag) end

---A picture of explored ground, which draws wherever an image does. Those not asked for lately are disposed.
---@class MapImage
local MapImage = {}

---`image`, `mesh` or `data`, by the file's extension.
---@return "image"
function MapImage:type() end

---The path by which it was first loaded.
---@return string
function MapImage:path() end

---In design pixels.
---@return Size
function MapImage:size() end

---A snapshot.
---@return MapImageInfo
function MapImage:info() end

---Frees it now. It then draws nothing, and asking the grid again gives a new one.
---@return MapImage
function MapImage:dispose() end

---An attribute, such as `str`, or an ability, such as `farming`. Its numbers are `nil` until the server has sent them.
---@class Attr
local Attr = {}

---The server's word for it.
---@return string
function Attr:name() end

---Without gear, wounds and buffs.
---@return number|nil
function Attr:base() end

---With them.
---@return number|nil
function Attr:composite() end

---A snapshot.
---@return AttrInfo|nil
function Attr:info() end

---Buys levels of an ability, one by default. Finishes when it has risen. An attribute cannot be bought. Needs `widget.send`.
---@param levels? number
---@return Attr
function Attr:raise(levels) end

---A skill, known or on offer. Buying it does not make it another.
---@class Skill
local Skill = {}

---The name that is shown or, until that has loaded, the server's word for it.
---@return string
function Skill:name() end

---The name of its resource.
---@return string|nil
function Skill:res() end

---Whether it is still listed.
---@return boolean
function Skill:exists() end

---In learning points.
---@return number|nil
function Skill:cost() end

---False for one that is on offer.
---@return boolean
function Skill:known() end

---A snapshot.
---@return SkillInfo|nil
function Skill:info() end

---Pays for one that is on offer. Finishes when it is known. Needs `widget.send`.
---@return Skill
function Skill:buy() end

---A live view of things that come and go.
---@class SkillCollection
local SkillCollection = {}

---The members that pass the filter, as a new array.
---@param filter? (fun(member: Skill): any)|string|nil
---@return Skill[]
function SkillCollection:list(filter) end

---How many members pass the filter.
---@param filter? (fun(member: Skill): any)|string|nil
---@return number
function SkillCollection:count(filter) end

---The first member that passes the filter.
---@param filter? (fun(member: Skill): any)|string|nil
---@return Skill|nil
function SkillCollection:find(filter) end

---A credo. Only the one that is being pursued has any progress.
---@class Credo
local Credo = {}

---The name that is shown or, until that has loaded, the server's word for it.
---@return string
function Credo:name() end

---The name of its resource.
---@return string|nil
function Credo:res() end

---Whether it is still listed.
---@return boolean
function Credo:exists() end

---Whether the character has completed it.
---@return boolean
function Credo:acquired() end

---The level that has been reached.
---@return number|nil
function Credo:rank() end

---How many levels it has.
---@return number|nil
function Credo:levelTotal() end

---Within this level.
---@return number|nil
function Credo:questsDone() end

---How many quests this level takes.
---@return number|nil
function Credo:questTotal() end

---The id of its present quest.
---@return number|nil
function Credo:questId() end

---A snapshot.
---@return CredoInfo|nil
function Credo:info() end

---Pays to begin one that is on offer. Finishes when it is being pursued. Needs `widget.send`.
---@return Credo
function Credo:pursue() end

---A piece of lore that the character has met.
---@class Experience
local Experience = {}

---The name that is shown.
---@return string|nil
function Experience:name() end

---The name of its resource.
---@return string
function Experience:res() end

---The experience points that it gave.
---@return number|nil
function Experience:score() end

---The server's stamp: higher is later.
---@return number|nil
function Experience:modified() end

---Whether it is still listed.
---@return boolean
function Experience:exists() end

---A snapshot.
---@return ExperienceInfo|nil
function Experience:info() end

---A place in the deck. An empty one reads `nil`.
---@class DeckCard
local DeckCard = {}

---From 1.
---@return number
function DeckCard:index() end

---The server's number for it, from 0.
---@return number
function DeckCard:wire() end

---The label that the tab gives the place, such as `1` or `⇧1`.
---@return string|nil
function DeckCard:key() end

---Whether nothing is dealt to it.
---@return boolean
function DeckCard:empty() end

---What is dealt to it.
---@return Maneuver|nil
function DeckCard:maneuver() end

---The name of the maneuver's resource.
---@return string|nil
function DeckCard:res() end

---The maneuver's name.
---@return string|nil
function DeckCard:name() end

---The points in it.
---@return number|nil
function DeckCard:used() end

---A snapshot.
---@return DeckCardInfo|nil
function DeckCard:info() end

---A place for a saved deck.
---@class School
local School = {}

---From 1.
---@return number
function School:index() end

---The server's number for it, from 0.
---@return number
function School:wire() end

---Whether nothing is saved in it.
---@return boolean
function School:empty() end

---`nil` while it is empty.
---@return string|nil
function School:name() end

---A snapshot.
---@return SchoolInfo|nil
function School:info() end

---Fights with it from now on. Finishes when it is the current school. An empty one raises. Needs `fight.load`.
---@return School
function School:load() end

---Saves the deck in it, and fights with that from now on. Finishes when it is the current school. Needs `fight.save`.
---@return School
function School:save() end

---One convex ring of a patch.
---@class Piece
local Piece = {}

---Whether its patch still holds it.
---@return boolean
function Piece:exists() end

---A snapshot.
---@return PieceInfo
function Piece:info() end

---The tiles of a grid that the overlays with one tag covered.
---@class Mask
local Mask = {}

---Such as `cplot` for personal claims.
---@return string
function Mask:tag() end

---The grid that it is of.
---@return Grid
function Mask:grid() end

---Whether its grid still has that tag.
---@return boolean
function Mask:exists() end

---Whether it covers the tile at `x` and `y` from 0 to 99.
---@param cell Cell
---@return boolean|nil
function Mask:covers(cell) end

---How many tiles it covers.
---@return number|nil
function Mask:count() end

---The smallest box of tiles that holds it.
---@return Rect|nil
function Mask:area() end

---A snapshot.
---@return MaskInfo|nil
function Mask:info() end
