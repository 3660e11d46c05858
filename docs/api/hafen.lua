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
---@field padding? Sides|number|number[]
---@field margin? Sides|number|number[]
---@field caption? Spot
---@field sizer? Surface
---@field closeButton? Surface
---@field position? Point|number[]
---@field size? Size|number[]
---@field anchor? Anchor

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
---@field calls { draw: number, events: number, timers: number, hooks: number, widgets: number, exports: number }
---@field cost { draw: number, events: number, timers: number, hooks: number, widgets: number, exports: number }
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
---@field slice? Sides|number|number[]
---@field box? string
---@field width? number
---@field mode? "stretch"|"tile"
---@field parts? Surface[]
---@field color? number[]|{ r: number, g: number, b: number, a?: number }
---@field image? ImageAsset
---@field asset? string
---@field res? string

---@class Sides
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

---A place as it is saved: the server's id of a grid, which is the same in every session, and units from its corner.
---@class DurableForm
---@field gridId string
---@field x number
---@field y number

---@class OverlayInfo
---@field key string
---@field exists boolean
---@field drawn boolean
---@field kind? "draw"|"text"
---@field text? string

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

---@class Column
---@field name string
---@field type "boolean"|"integer"|"json"|"real"|"text"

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

---Has the server put an item in the inventory.
---@param item "apple"|"axe"|"barley"|"blueberries"|"branch"|"bread"|"chanterelle"|"harebell"|"lingonberries"|"stone"
---@return Test
function Test:give(item) end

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
---@param key "Load"|"Disable"|"Update"|"SessionAdded"|"SessionEnteredWorld"|"SessionSelected"|"SessionRemoved"|"GobAdded"|"GobRemoved"|"GobOverlayAdded"|"GobOverlayRemoved"|"GobSdtChanged"|"GobOverlaySdtChanged"|"FlowerMenuAdded"|"FlowerMenuRemoved"|"ChannelAdded"|"ChannelRemoved"|"MessageAdded"|"GhostClicked"|"SpriteClicked"|"ObjectClicked"|"PatchClicked"|"MeterAdded"|"MeterRemoved"|"MeterChanged"|"BuffAdded"|"BuffRemoved"|"BuffChanged"|"FepChanged"|"StudyChanged"|"EquipChanged"|"WoundChanged"|"KinChanged"|"ActionbarChanged"|"QuestAdded"|"QuestCompleted"|"QuestFailed"|"MarkerChanged"|"ChannelSelected"|"OpponentAdded"|"OpponentRemoved"|"OpponentChanged"|"OpponentSelected"|"OpeningAdded"|"OpeningRemoved"|"OpeningChanged"|"ManeuverUsed"|"CombatActionChanged"|"SteamStatsLoaded"|"AchievementUnlocked"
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
---@overload fun(self: Bus, key: "FlowerMenuAdded", handler: fun(petals: Petal[], session: Session)): Sub
---@overload fun(self: Bus, key: "FlowerMenuRemoved", handler: fun(label: string|nil, session: Session)): Sub
---@overload fun(self: Bus, key: "ChannelAdded", handler: fun(channel: Channel, session: Session)): Sub
---@overload fun(self: Bus, key: "ChannelRemoved", handler: fun(channel: Channel, session: Session)): Sub
---@overload fun(self: Bus, key: "MessageAdded", handler: fun(message: ChatMessage, session: Session)): Sub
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

---@class ExploredMap
local ExploredMap = {}

---@class Sounds
local Sounds = {}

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

---A subscription. It ends with `off`, or when its addon does.
---@class Sub
local Sub = {}

---What it listens to.
---@return string
function Sub:key() end

---Stops listening. Safe to repeat.
---@return Sub
function Sub:off() end

---An object in the world: a tree, a house, an animal, a character. Once it is out of sight, reads give `undefined`.
---@class Gob
local Gob = {}

---The server's number for it.
---@return number
function Gob:id() end

---Whether it is in sight.
---@return boolean
function Gob:exists() end

---The name of its resource, such as `gfx/terobjs/trees/oak`.
---@return string|nil
function Gob:name() end

---Where it is now, with its motion counted.
---@return Position|nil
function Gob:position() end

---Radians: 0 is east, growing toward south.
---@return number|nil
function Gob:facing() end

---Whether it is under way.
---@return boolean|nil
function Gob:moving() end

---What its speech bubble says.
---@return string|nil
function Gob:speech() end

---To another gob, or to the player.
---@param other? Gob
---@return number|nil
function Gob:distance(other) end

---Something was attached to an object, or has left it.
---@class GobOverlayEvent
local GobOverlayEvent = {}

---The object that it is about.
---@return Gob
function GobOverlayEvent:gob() end

---The name of the overlay's resource.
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

---The name of the overlay's resource.
---@return string
function GobOverlaySdtEvent:key() end

---Whether the game put it there.
---@return boolean
function GobOverlaySdtEvent:native() end

---The state bytes of each overlay with that key, oldest first.
---@return number[][]
function GobOverlaySdtEvent:sdt() end

---One choice of the radial menu.
---@class Petal
local Petal = {}

---What it says.
---@return string
function Petal:label() end

---From 1.
---@return number
function Petal:index() end

---Whether its menu is still open.
---@return boolean
function Petal:exists() end

---A tab of the chat panel.
---@class Channel
local Channel = {}

---Whether it is still open.
---@return boolean
function Channel:exists() end

---What its tab says.
---@return string
function Channel:name() end

---Its lines, oldest first. A string filter matches a part of the text.
---@return ChatMessageCollection
function Channel:message() end

---Says a line. Finishes when the server has echoed a line of this character's. Needs `chat.send`.
---@param text string
---@return Channel
function Channel:send(text) end

---One line of chat.
---@class ChatMessage
local ChatMessage = {}

---Where it was said.
---@return Channel
function ChatMessage:channel() end

---What was said, with markup escaped, ready to be drawn.
---@return string
function ChatMessage:text() end

---Exactly what was said.
---@return string
function ChatMessage:raw() end

---Whether this character said it.
---@return boolean
function ChatMessage:mine() end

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

---Widgets that addons have stood in the world. Nothing of them is measured, so it is empty.
---@return table<string, number>
function Profiling:surfaces() end

---Things that addons have stood in the world. Nothing of them is measured, so it is empty.
---@return table<string, number>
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

---The ground and the objects that one session can see.
---@class World
local World = {}

---The objects in sight.
---@return Gobs
function World:gob() end

---A place by its coordinates in this session.
---@param x number
---@param y number
---@return Position
function World:position(x, y) end

---The height of the ground, or `undefined` where it has not been sent.
---@param at Position
---@return number|nil
function World:height(at) end

---Clicks an object: button 1 is left, and 3 is right. The server need not answer, so there is nothing to await. Needs `gob.click`.
---@param target Gob
---@param button? number
---@param mods? number
---@return World
function World:click(target, button, mods) end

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

---@class Meters
local Meters = {}

---@class Buffs
local Buffs = {}

---@class Speeds
local Speeds = {}

---@class ActionBar
local ActionBar = {}

---@class ActionMenu
local ActionMenu = {}

---@class Craft
local Craft = {}

---@class CharacterSheet
local CharacterSheet = {}

---@class Study
local Study = {}

---@class Quests
local Quests = {}

---@class Wounds
local Wounds = {}

---@class Fight
local Fight = {}

---@class KinList
local KinList = {}

---@class Party
local Party = {}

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

---A thing in an inventory or in hand. When it moves, the server makes a new one, and this one no longer exists.
---@class Item
local Item = {}

---Whether it is still where it was found.
---@return boolean
function Item:exists() end

---The name of its resource, such as `gfx/invobjs/apple`.
---@return string|nil
function Item:res() end

---What a player calls it. `undefined` for a moment after it arrives, until its resource has loaded.
---@return string|nil
function Item:name() end

---The number shown on it, if any.
---@return number|nil
function Item:quantity() end

---Its place in its inventory, from 1, 1.
---@return Point|nil
function Item:cell() end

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
---@return { font?: Font|NamedFont, color?: ColorSequence|number[]|{ r: number, g: number, b: number, a?: number }, emboss?: boolean|{ texture: Surface }, glow?: { color: number[]|{ r: number, g: number, b: number, a?: number }, radius: number }, bg?: Surface|Surface[], picture?: Surface, border?: Border, padding?: Sides|number|number[], margin?: Sides|number|number[], caption?: Spot, sizer?: Surface, closeButton?: Surface, position?: Point|number[], size?: Size|number[], anchor?: Anchor, selector?: string }|nil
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
---@return Sides|number|number[]|nil
---@overload fun(self: Rule, left: Sides|number|number[], top?: number, right?: number, bottom?: number): Rule
function Rule:padding() end

---The room that a column or a row keeps round it: one number, or left, top, right and bottom.
---@return Sides|number|number[]|nil
---@overload fun(self: Rule, left: Sides|number|number[], top?: number, right?: number, bottom?: number): Rule
function Rule:margin() end

---Its corner in its parent. For selectors only.
---@return Point|number[]|nil
---@overload fun(self: Rule, x: number, y: number): Rule
function Rule:position() end

---Its box, or a window's content. For selectors only.
---@return Size|number[]|nil
---@overload fun(self: Rule, w: number, h: number): Rule
function Rule:size() end

---A place in the world. A tile is 11 units, and y runs south. One that was read from JSON answers for the session on screen.
---@class Position
local Position = {}

---Nil for a saved place that is not near the character on screen.
---@return number|nil
function Position:x() end

---Nil for a saved place that is not near the character on screen.
---@return number|nil
function Position:y() end

---A new position, that far east and south.
---@param dx number
---@param dy number
---@return Position|nil
function Position:offset(dx, dy) end

---To another position, or to the player. Nil if there is no player.
---@param other? Position
---@return number|nil
function Position:distance(other) end

---The tile that holds it.
---@return Point|nil
function Position:tileCoord() end

---Whether it can be saved, which it can once its ground has been seen to be loaded.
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
---@class ChatMessageCollection
local ChatMessageCollection = {}

---The members that pass the filter, as a new array.
---@param filter? (fun(member: ChatMessage): any)|string|nil
---@return ChatMessage[]
function ChatMessageCollection:list(filter) end

---How many members pass the filter.
---@param filter? (fun(member: ChatMessage): any)|string|nil
---@return number
function ChatMessageCollection:count(filter) end

---The first member that passes the filter.
---@param filter? (fun(member: ChatMessage): any)|string|nil
---@return ChatMessage|nil
function ChatMessageCollection:find(filter) end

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

---How much of the world is drawn. Only `flavor` has an effect in this client; the others are checked and kept.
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

---Passes that blend the ground's textures, from 0 to 12. Writing needs `client.settings`.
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

---The season's tint on the ground. Writing needs `client.settings`.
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

---Steps in a tile, from 2 to 17, or 0. Kept, but without effect here. Writing needs `client.settings`.
---@return number
---@overload fun(self: InterfaceOptions, value: number): InterfaceOptions
function InterfaceOptions:posGran() end

---Degrees in a step, from 1 to 90. Kept, but without effect here. Writing needs `client.settings`.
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

---Kept, but without effect here. Writing needs `client.settings`.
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

---Kept, but without effect here. Writing needs `client.settings`.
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

---The objects that a session can see. A string filter matches a part of the resource name.
---@class Gobs
local Gobs = {}

---The members that pass the filter, as a new array.
---@param filter? (fun(member: Gob): any)|string|nil
---@return Gob[]
function Gobs:list(filter) end

---How many members pass the filter.
---@param filter? (fun(member: Gob): any)|string|nil
---@return number
function Gobs:count(filter) end

---The first member that passes the filter.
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

---What the character holds on the cursor.
---@class Hand
local Hand = {}

---The item itself.
---@return Item|nil
function Hand:item() end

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

---The picture of one of the game's resources. It draws nothing until that has loaded.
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
