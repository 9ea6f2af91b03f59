/** @import { Children } from "../lib/types.js" */
import { useRef } from "preact/hooks";
import { html } from "../lib/html.js";
import { Button } from "./controls.js";

/**
 * A button that opens the system's file chooser.
 * @param {{onFiles: (files: File[]) => void, accept?: string, multiple?: boolean, children: Children}
 *   & Record<string, unknown>} props
 */
export function FileButton({ onFiles, accept, multiple, children, ...rest }) {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  function onChange() {
    if (!input.current?.files?.length) return;
    onFiles([...input.current.files]);
    // So that the same file can be chosen again.
    input.current.value = "";
  }
  return html`
    <${Button} ...${rest} onClick=${() => input.current?.click()}>${children}<//>
    <input ref=${input} type="file" hidden accept=${accept} multiple=${multiple} onChange=${onChange} />
  `;
}
