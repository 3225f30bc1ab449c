// List a club's members, and let its admins add, rename, link, promote and remove them.

import { send } from "../api/http.js";
import { playerLink } from "../table/seats.js";
import { DANGER, PRIMARY, QUIET, button, select } from "../ui/controls.js";
import { confirmed, dialog } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { field, form } from "../ui/forms.js";
import { t, tx } from "../ui/language.js";
import { go } from "../ui/router.js";
import { panel } from "../ui/tables.js";
import { NAME_INPUT, isAdmin, isMe, memberChoice, memberName, named } from "./words.js";

/** @import { LiveClub } from "./live-club.js" */

/** @type {Record<string, string>} */
const ROLES = {
  owner: tx("club role", "Owner"),
  admin: tx("club role", "Admin"),
  member: tx("club role", "Member"),
};

/** @param {LiveClub} live */
export const addByName = (live) =>
  dialog(t("Add someone with no account"), (close) =>
    form(
      t("Add"),
      ({ name }) => live.change("POST", "/members", { name }).then(() => close()),
      field(
        t("Name"),
        "name",
        NAME_INPUT,
        t("If they join later, you can link them, results and all."),
      ),
    ),
  );

/** @type {(live: LiveClub, member: Api.ClubMember) => Promise<void>} */
async function remove(live, member) {
  const title = t("Remove {name}?", { name: memberName(member) });
  const text = t("Their results stay. They cannot join again until an admin lets them back.");
  if (await confirmed({ title, text, yes: t("Remove") })) {
    await live.change("DELETE", `/members/${member.id}`);
  }
}

/** @param {LiveClub} live */
async function leave(live) {
  const text =
    live.club.me?.role === "owner"
      ? t(
          "Your results stay. If you are its only owner, the longest-serving admin or member takes over.",
        )
      : t("Your results stay, and are yours again if you come back.");
  if (!(await confirmed({ title: t("Leave this club?"), text, yes: t("Leave the club") }))) return;
  await send("DELETE", live.path("/members/me"));
  await go("/clubs", { replace: true });
}

/** @type {(live: LiveClub, member: Api.ClubMember, members: Api.ClubMember[]) => Promise<string>} */
function link(live, member, members) {
  const accounts = members.filter(({ player }) => player);
  let chosen = "";
  const picker = select({
    label: t("Their account"),
    choices: [["", t("Choose…")], ...accounts.map(memberChoice)],
    value: chosen,
    pick: (id) => (chosen = id),
  });
  picker.querySelector("select")?.setAttribute("required", "");
  return dialog(t("Link {name} to an account", { name: memberName(member) }), (close) =>
    form(
      t("Link them"),
      async () => {
        const player = accounts.find(({ id }) => id === chosen)?.player?.id;
        await live.change("PATCH", `/members/${member.id}`, { player });
        close();
      },
      h("p", t("They must have joined the club first. The two become one member, for good.")),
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
  const hint = member.player ? t("Leave it empty to go by the username.") : "";
  const nameInput = { ...NAME_INPUT, value: ownName, required: !member.player };
  return dialog(memberName(member), (close) => [
    form(
      t("Save"),
      (typed) => save(typed).then(() => close()),
      field(t("Name in this club"), "name", nameInput, hint),
      mayChangeRole &&
        select({ label: t("Role"), choices: roles, value: role, pick: (id) => (role = id) }),
    ),
    h(
      "div.actions",
      !member.player && button(t("Link to an account…"), () => link(live, member, members)),
      mayRemove && button(t("Remove…"), () => remove(live, member), DANGER),
      isMe(member) && button(t("Leave the club…"), () => leave(live), DANGER),
    ),
  ]);
}

/** @type {(live: LiveClub, member: Api.ClubMember, members: Api.ClubMember[]) => HTMLElement} */
function item(live, member, members) {
  const { id, player, role, name } = member;
  const versus = live.link({ show: "versus", opponent: id });
  const label = { "aria-label": t("Edit {name}", { name: memberName(member) }) };
  return h(
    "li.spread",
    { "data-key": id },
    h(
      "div.actions",
      h("a", { href: versus }, named(member)),
      // A member chooses their name in the club, so their username shows who they really are.
      player && name !== player.username && h("small", playerLink(player, "")),
      !player && h("small.muted", t("No account")),
      role !== "member" && h("span.tag", ROLES[role]),
    ),
    (isAdmin(live.club) || isMe(member)) &&
      button(t("Edit"), () => edit(live, member, members), QUIET, label),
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
      const back = button(t("Let back in"), allow, QUIET);
      return h("li.spread", { "data-key": member.id }, named(member), back);
    });
  return (
    items.length > 0 &&
    panel(tx("heading over former members", "Removed"), h("ul.club-list", items))
  );
}

/** @param {LiveClub} live */
export async function membersView(live) {
  const admin = isAdmin(live.club);
  const [members, removed] = await Promise.all([
    live.getAll("/members"),
    admin && removedMembers(live),
  ]);
  const add = admin && button(t("Add by name"), () => addByName(live), PRIMARY);
  const items = members.map((member) => item(live, member, members));
  return [
    h("section.panel.stack", h("div.spread", h("h2", t("Members")), add), h("ul.club-list", items)),
    removed,
  ];
}
