// Takes a result out of the viewer: as a command, or as a file.

/** @import { Shown } from "../types.js" */
import { Latest, call } from "../base/api.js";
import { fill, html } from "../base/dom.js";
import { fileSize } from "../base/format.js";
import { button, messageList } from "../parts/controls.js";
import { openDialog } from "../parts/dialog.js";
import { loadInto } from "../parts/loading.js";
import { copy } from "../parts/toast.js";

const SAVE_TITLES = { rows: "Save the result", stacks: "Save the whole graph", processes: "Save all processes" };

/**
 * @param {() => Promise<Shown | undefined>} ask Tells what the screen shows, unless the query has a mistake.
 * @param {string} [look] Further classes.
 */
export function sharingButtons(ask, look = "") {
  /** @type {(open: (shown: Shown) => unknown) => () => unknown} */
  const sharing = (open) => () => ask().then((shown) => shown && open(shown));
  return [
    button("terminal", "Copy as command", sharing(openCommand), `shrinks ${look}`),
    button("save", "Save", sharing(openSave), `shrinks ${look}`),
  ];
}

/** @param {Shown} shown */
async function openCommand(shown) {
  const commands = await call("command", shown);
  const line = html("pre", "command");
  let chosen = commands.find((command) => command.is_own) ?? commands[0];
  const copier = button("copy", "Copy", () => copy(chosen.line ?? "").then(() => dialog.close()), "primary");
  const choose = (/** @type {typeof chosen} */ command) => {
    chosen = command;
    line.textContent = command.line ?? "This shell cannot pass on a character of the query. Use --query-file.";
    copier.disabled = command.line === null;
  };
  const shells = commands.map((command) => {
    const radio = html("input", {
      type: "radio",
      name: "shell",
      checked: command === chosen,
      change: () => choose(command),
    });
    return html("label", {}, radio, command.shell);
  });
  choose(chosen);
  const dialog = openDialog(
    "Copy as a command",
    html("div", "segments", shells),
    line,
    html("footer", {}, html("span", "faint", "Run it in the folder where the viewer was started."), copier),
  );
  copier.focus();
}

/** @param {Shown} shown */
async function openSave(shown) {
  const [formats, saving, outcome] = [await call("formats", shown), new Latest(), html("div", "outcome")];
  const save = async (/** @type {string} */ format) => {
    const { path, name, bytes, messages } = await loadInto(outcome, "save", { ...shown, format }, saving.start());
    html("a", { href: path, download: name }).click();
    fill(
      outcome,
      html("p", { role: "status" }, `${name}, ${fileSize(bytes)}, has gone to your downloads.`),
      messageList(messages),
    );
  };
  const choices = formats.map(({ name, description, refusal }) =>
    html(
      "button",
      { class: "choice", disabled: refusal !== null, title: refusal, click: () => save(name) },
      html("code", {}, name),
      html("span", "faint", (refusal ?? description).replaceAll("`", "")),
    ),
  );
  openDialog(SAVE_TITLES[shown.of], html("div", "choices", choices), outcome).addEventListener("close", () =>
    saving.stop(),
  );
  choices[0].focus();
}
