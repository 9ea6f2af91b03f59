import { _ } from "../../lib/i18n.js";
import { ICONS } from "../../ui/icon.js";
import { Look } from "./look.js";
import { Rules } from "./rules.js";

const PALETTE = "M12 3a9 9 0 1 0 0 18c2.5 0 2-2.5 1.5-3.5S14 15 16 15h2a3 3 0 0 0 3-3 9 9 0 0 0-9-9M7.5 12v.1M10 7.5v.1M15 8v.1";

/** @type {import("../../lib/types.js").View} */
export default {
  tabs: [
    { name: "look", title: () => _("Look"), icon: PALETTE, Component: Look },
    { name: "rules", title: () => _("Title and rules"), icon: ICONS.book, Component: Rules },
  ],
};
