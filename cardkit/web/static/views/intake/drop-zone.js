/** @import { Children } from "../../lib/types.js" */
import { html } from "../../lib/html.js";
import { Icon } from "../../ui/icon.js";

/** It only invites: a file may be dropped anywhere. @param {{icon: string, title: string, children: Children}} props */
export const DropZone = ({ icon, title, children }) => html`
  <div class="empty drop-zone"><${Icon} path=${icon} /><h2>${title}</h2>${children}</div>
`;
