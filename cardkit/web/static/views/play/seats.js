/** @import { TableView } from "../../table/types.js" */
import { html } from "../../lib/html.js";
import { _ } from "../../lib/i18n.js";
import { remember } from "../../lib/store.js";
import { Avatar } from "../../table/parts.js";
import { Button, LabelledSwitch } from "../../ui/controls.js";
import { Dialog } from "../../ui/dialog.js";

/**
 * What the host can do in mid-game.
 * @param {{view: TableView, pace: string, act: (name: string, values?: object) => unknown, onClose: () => void}} props
 */
export function Seats({ view, pace, act, onClose }) {
  const paces = Object.entries({ slow: _("Slow"), normal: _("Normal"), quick: _("Quick"), instant: _("At once") });
  /** @param {string} chosen */
  function setPace(chosen) {
    remember("pace", chosen);
    act("pace", { pace: chosen });
  }
  return html`
    <${Dialog} title=${_("Seats and pace")} onClose=${onClose}>
      <div class="stack">
        ${view.seats
          .filter((player) => !player.guest)
          .map((player) => {
            const bot = player.holder !== "bot";
            return html`
              <div class="row" role="group" aria-label=${player.name}>
                <${Avatar} player=${player} /><strong>${player.name}</strong>
                <span class="push" />
                <${Button} small onClick=${() => act("hand-over", { which: player.seat, bot })}>
                  ${bot ? _("Let a bot take over") : _("Play this seat here")}
                <//>
              </div>
            `;
          })}
        <${LabelledSwitch} label=${_("The bots' pace")} value=${pace} options=${paces.map(([value, title]) => ({ value, title }))} onChange=${setPace} />
      </div>
      <footer>
        <${Button} kind="danger" onClick=${() => act("close")}>${_("End the game")}<//>
        <${Button} kind="primary" onClick=${onClose}>${_("Play on")}<//>
      </footer>
    <//>
  `;
}
