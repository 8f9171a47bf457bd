// The page that lists the family's own boards, and starts a new one.

import { el, fill, having } from "../ui/dom.js";
import { openPage, showNotice } from "../ui/shell.js";
import { phrase, say } from "../words.js";
import { draftOf, dropDraft } from "./drafts.js";
import { editBoard } from "./form.js";
import { isNotSaved, offer } from "./offers.js";

/** @typedef {{id: string, title: string}} Board */

const PYTHON = "family_board_page";

/**
 * @param {import("../unit.js").Unit} unit
 * @param {() => unknown} redraw
 */
export async function openBoards(unit, redraw) {
  const outcome = having(el("div", "family-outcome"), { role: "status", "data-outcome": "boards" });
  const lists = el("div", "family-part");

  /** @param {Board} board */
  async function edit({ id }) {
    const told = await editBoard(unit, id);
    await list();
    fill(outcome, told && el("p", "family-told", told));
  }

  /** @param {Board} board */
  function askToRemove({ id, title }) {
    const run = async () => {
      try {
        await unit.call(PYTHON, "remove", id);
      } catch (error) {
        if (isNotSaved(error)) return;
        throw error;
      }
      dropDraft(id);
      fill(outcome);
      await list();
    };
    showNotice(
      say("Remove {title}?", { title: title || id }),
      say("There is no undo for this. Saved games keep the board that they began with."),
      [
        { id: "keep", label: phrase("Keep it") },
        { id: "remove", label: phrase("Remove it"), run },
      ],
    );
  }

  /** @param {Board} board */
  function row(board) {
    const { id, title } = board;
    const note = title ? draftOf(id) && say("Has changes that are not saved") : say("Cannot be read");
    const editing = title && offer(`edit:${id}`, say("Edit"), () => edit(board), "chip");
    const removing = offer(`remove:${id}`, say("Remove"), () => askToRemove(board), "chip");
    const words = el("span", "", el("b", "", title || id), note && el("small", "", note));
    return having(el("div", "family-board", words, editing, removing), { role: "group", "aria-label": title || id });
  }

  /** @param {Board} start */
  function starter(start) {
    const draft = draftOf(start.id);
    const label = draft
      ? say("Go on with {title}", { title: draft.title.trim() || say("your new board") })
      : say("Start from {title}", { title: start.title });
    return offer(`start:${start.id}`, label, () => edit(start), draft ? "choice primary" : "choice");
  }

  async function list() {
    /** @type {{boards: Board[], starts: Board[], full: string}} */
    const { boards, starts, full } = await unit.call(PYTHON, "listing");
    fill(
      lists,
      ...boards.map(row),
      el("h3", "", say("Make a board")),
      el("p", "", full || say("Is your box set in another town? Type in its names, then choose it in New game.")),
      !full && el("div", "choices", ...starts.map(starter)),
    );
  }

  await list();
  openPage(say("Your boards"), [outcome, lists]).closed.then(redraw);
}
