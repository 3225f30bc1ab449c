// List a club's members, and let its admins add, rename, link, promote and remove them.

import { send } from "../api/http.js";
import { playerLink } from "../table/seats.js";
import { DANGER, PRIMARY, QUIET, button, select } from "../ui/controls.js";
import { confirmed, dialog } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { field, form } from "../ui/forms.js";
import { go } from "../ui/router.js";
import { panel } from "../ui/tables.js";
import { NAME_INPUT, isAdmin, isMe, memberChoice, memberName, named } from "./words.js";

/** @import { LiveClub } from "./live-club.js" */

/** @type {Record<string, string>} */
const ROLES = { owner: "Owner", admin: "Admin", member: "Member" };

/** @param {LiveClub} live */
const addByName = (live) =>
  dialog("Add someone with no account", (close) =>
    form(
      "Add",
      ({ name }) => live.change("POST", "/members", { name }).then(() => close()),
      field("Name", "name", NAME_INPUT, "If they join later, you can link them, results and all."),
    ),
  );

/** @type {(live: LiveClub, member: Api.ClubMember) => Promise<void>} */
async function remove(live, member) {
  const title = `Remove ${memberName(member)}?`;
  const text = "Their results stay. They cannot join again until an admin lets them back.";
  if (await confirmed({ title, text, yes: "Remove" })) {
    await live.change("DELETE", `/members/${member.id}`);
  }
}

/** @param {LiveClub} live */
async function leave(live) {
  const text =
    live.club.me?.role === "owner"
      ? "Your results stay. If you are its only owner, the longest-serving admin or member takes over."
      : "Your results stay, and are yours again if you come back.";
  if (!(await confirmed({ title: "Leave this club?", text, yes: "Leave the club" }))) return;
  await send("DELETE", live.path("/members/me"));
  await go("/clubs", { replace: true });
}

/** @type {(live: LiveClub, member: Api.ClubMember, members: Api.ClubMember[]) => Promise<string>} */
function link(live, member, members) {
  const accounts = members.filter(({ player }) => player);
  let chosen = "";
  const picker = select({
    label: "Their account",
    choices: [["", "Choose…"], ...accounts.map(memberChoice)],
    value: chosen,
    pick: (id) => (chosen = id),
  });
  picker.querySelector("select")?.setAttribute("required", "");
  return dialog(`Link ${memberName(member)} to an account`, (close) =>
    form(
      "Link them",
      async () => {
        const player = accounts.find(({ id }) => id === chosen)?.player?.id;
        await live.change("PATCH", `/members/${member.id}`, { player });
        close();
      },
      h("p", "They must have joined the club first. The two become one member, for good."),
      picker,
    ),
  );
}

/** @type {(live: LiveClub, member: Api.ClubMember, members: Api.ClubMember[]) => Promise<string>} */
function edit(live, member, members) {
  const isOwner = live.club.me?.role === "owner";
  const roles = Object.entries(ROLES).filter(([id]) => isOwner || id !== "owner");
  const mayChangeRole = member.player && (isOwner || (isMe(member) && member.role === "admin"));
  const mayRemove = !isMe(member) && (isOwner || member.role === "member");
  const ownName = member.name === member.player?.username ? "" : (member.name ?? "");
  let role = String(member.role);

  /** @param {Record<string, string>} typed only changes are sent, so as not to undo another admin's */
  const save = ({ name }) =>
    live.change("PATCH", `/members/${member.id}`, {
      name: name === ownName ? undefined : name,
      role: role === member.role ? undefined : role,
    });
  const hint = member.player ? "Leave it empty to go by the username." : "";
  const nameInput = { ...NAME_INPUT, value: ownName, required: !member.player };
  return dialog(memberName(member), (close) => [
    form(
      "Save",
      (typed) => save(typed).then(() => close()),
      field("Name in this club", "name", nameInput, hint),
      mayChangeRole &&
        select({ label: "Role", choices: roles, value: role, pick: (id) => (role = id) }),
    ),
    h(
      "div.actions",
      !member.player && button("Link to an account…", () => link(live, member, members)),
      mayRemove && button("Remove…", () => remove(live, member), DANGER),
      isMe(member) && button("Leave the club…", () => leave(live), DANGER),
    ),
  ]);
}

/** @type {(live: LiveClub, member: Api.ClubMember, members: Api.ClubMember[]) => HTMLElement} */
function item(live, member, members) {
  const { id, player, role, name } = member;
  const versus = live.link({ show: "versus", opponent: id });
  const label = { "aria-label": `Edit ${memberName(member)}` };
  return h(
    "li.spread",
    { "data-key": id },
    h(
      "div.actions",
      h("a", { href: versus }, named(member)),
      // A member chooses their name in the club, so their username shows who they really are.
      player && name !== player.username && h("small", playerLink(player, "")),
      !player && h("small.muted", "No account"),
      role !== "member" && h("span.tag", ROLES[role]),
    ),
    (isAdmin(live.club) || isMe(member)) &&
      button("Edit", () => edit(live, member, members), QUIET, label),
  );
}

/** @param {LiveClub} live */
async function removedMembers(live) {
  /** @type {Api.ClubMember[]} */
  const former = await live.getAll("/members", { former: true });
  const items = former
    .filter(({ removed, name }) => removed && name)
    .map((member) => {
      const allow = () => live.change("PATCH", `/members/${member.id}`, { removed: false });
      const back = button("Let back in", allow, QUIET);
      return h("li.spread", { "data-key": member.id }, named(member), back);
    });
  return items.length > 0 && panel("Removed", h("ul.club-list", items));
}

/** @param {LiveClub} live */
export async function membersView(live) {
  const admin = isAdmin(live.club);
  const [members, removed] = await Promise.all([
    live.getAll("/members"),
    admin && removedMembers(live),
  ]);
  const add = admin && button("Add by name", () => addByName(live), PRIMARY);
  const items = members.map((member) => item(live, member, members));
  return [
    h("section.panel.stack", h("div.spread", h("h2", "Members"), add), h("ul.club-list", items)),
    removed,
  ];
}
