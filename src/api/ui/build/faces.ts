import { allOf, failed, type Pending, ready } from "../../../base/pending.ts";
import * as ui from "../../../ui/index.ts";
import { type Check, either, text } from "../../core/checks.ts";
import type { Scope } from "../../core/scope.ts";
import { ImageAsset, imageAsset, resourcePicture } from "../../data/index.ts";
import { claimOn } from "../widget/claims.ts";
import { refuse } from "../widget/reach.ts";
import type { Built } from "./built.ts";
import { BuiltButton, BuiltCheckbox } from "./controls.ts";

/** An image asset, or the name of one of the game's resources. */
export type Face = ImageAsset | string;

export const face: Check<Face> = either(imageAsset, text);

export function pictureOf(scope: Scope, shown: Face): Pending<ui.Picture> {
  if (typeof shown === "string") return resourcePicture(scope, shown);
  const picture = ImageAsset.pictureOf(shown);
  return picture ? ready(picture) : failed(new Error("the asset has been removed"));
}

/** A picture that cannot be had is logged, and leaves the widget as it was. */
function whenLoaded({ scope, widget }: Built, faces: Face[], show: (pictures: ui.Picture[]) => void): void {
  const pictures = allOf(faces.map((shown) => pictureOf(scope, shown)));
  const arrived = (): void => (pictures.value ? show(pictures.value) : scope.report(pictures.error));
  claimOn(scope, widget).hold(whenLoaded, pictures.whenSettled(arrived));
}

export function setFaces(built: Built, up: Face, down: Face, hover: Face | undefined, hoverDown: Face | undefined) {
  const { widget } = built;
  if (widget instanceof BuiltButton) {
    built.requirePending("image");
    if (hoverDown) refuse("image", "a button takes up, down and perhaps hover");
    widget.type = "IButton";
    built.faces = { up, down, hover: hover ?? up };
    whenLoaded(built, [up, down, hover ?? up], ([up, down, hover]) => widget.faces.change({ up: up!, down, hover }));
  } else if (widget instanceof BuiltCheckbox) {
    built.requirePending("image");
    if (!hover || !hoverDown) refuse("image", "a checkbox takes up, down, hoverUp and hoverDown");
    widget.type = "ICheckBox";
    built.faces = { up, down, hoverUp: hover, hoverDown };
    whenLoaded(built, [up, down, hover, hoverDown], ([off, on, hoverOff, hoverOn]) =>
      widget.faces.change({ off: off!, on: on!, hoverOff, hoverOn }),
    );
  } else {
    refuse("image", "only a button or a checkbox has faces, and an image takes its picture from source");
  }
  widget.identityChanged();
}

export function setSource(built: Built, source: Face | ui.Widget): void {
  const { widget } = built;
  if (widget instanceof ui.Mirror) {
    if (!(source instanceof ui.Widget)) refuse("source", "a mirror shows a Widget, and an image shows a picture");
    if (widget.isWithin(source)) refuse("source", "a mirror cannot show what it stands in");
    widget.source = source;
    widget.resize(source);
  } else if (widget instanceof ui.Image) {
    if (source instanceof ui.Widget) refuse("source", "an image shows a picture, and a mirror shows a Widget");
    built.source = source;
    whenLoaded(built, [source], ([picture]) => {
      widget.picture = picture;
    });
  } else {
    refuse("source", "only an image or a mirror has a source");
  }
}
