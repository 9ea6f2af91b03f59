/** @import { CellProps, View } from "../../lib/types.js" */
/** @import { PhotoCard } from "./heap.js" */
import { useState } from "preact/hooks";
import { deckPath, post, upload } from "../../lib/api.js";
import { useAction } from "../../lib/hooks.js";
import { html } from "../../lib/html.js";
import { _ } from "../../lib/i18n.js";
import { Button } from "../../ui/controls.js";
import { FileButton } from "../../ui/file-button.js";
import { Refused } from "../../ui/states.js";
import { INTAKE_ICONS } from "../intake/icons.js";
import { CropDialog } from "./crop-dialog.js";
import { PHOTO_TYPES } from "./photos.js";

/** In the editor: another photo for the card. It is cropped before the card gets it. @param {CellProps} props */
function ChoosePhoto(props) {
  const [image, setImage] = useState("");
  const sending = useAction();
  const send = (/** @type {File[]} */ [file]) => sending.run(async () => setImage((await upload(deckPath(props.deck, "photos"), file)).image));
  return html`
    <div class="photo-tools">
      <${FileButton} small icon=${INTAKE_ICONS.photos} accept=${PHOTO_TYPES} busy=${sending.busy} onFiles=${send}>${_("Choose a photo")}<//>
      <${Refused} refusal=${sending.refusal} />
    </div>
    ${image && html`<${CropInEditor} ...${props} image=${image} focus="" onClose=${() => setImage("")} />`}
  `;
}

/** @param {CellProps} props */
function Crop(props) {
  const [isOpen, setOpen] = useState(false);
  const [image, focus] = [props.cells[props.columnOf("image")], props.cells[props.column]];
  if (!image) return null;
  return html`
    <div class="photo-tools"><${Button} small icon=${INTAKE_ICONS.crop} onClick=${() => setOpen(true)}>${_("Crop the photo")}<//></div>
    ${isOpen && html`<${CropInEditor} ...${props} image=${image} focus=${focus ?? ""} onClose=${() => setOpen(false)} />`}
  `;
}

/** It fills in the fields, and the editor saves them as if they were typed. @param {CellProps & {image: string, focus: string, onClose: () => void}} props */
function CropInEditor({ deck, card, cells, columnOf, change, image, focus, onClose }) {
  /** @param {PhotoCard[]} cropped */
  async function onDone([cropped]) {
    const isNew = image !== cells[columnOf("image")];
    const kept = isNew ? { [columnOf("image")]: (await post(deckPath(deck, "photos/keep"), { image })).image } : {};
    change({ ...kept, [columnOf("focus")]: cropped.focus });
    onClose();
  }
  return html`<${CropDialog} deck=${deck} where=${{ ...card, cells }} cards=${[{ image, focus, name: "" }]} onDone=${onDone} onClose=${onClose} />`;
}

/** The photos that wait to become cards are shown by the view "intake". @type {View} */
export default { cellTools: { image: ChoosePhoto, focus: Crop } };
