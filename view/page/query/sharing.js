// Takes a result out of the viewer: as a command, or as a file.

import { Latest, call } from "../base/api.js";
import { fill, html } from "../base/dom.js";
import { fileSize } from "../base/format.js";
import { button, messageList } from "../parts/controls.js";
import { openDialog } from "../parts/dialog.js";
import { loadInto } from "../parts/loading.js";
import { copy } from "../parts/toast.js";

/** @param {string} query */
export async function openCommand(query) {
  const commands = await call("command", { query });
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

/** @param {string} query */
export async function openSave(query) {
  const [formats, saving, outcome] = [await call("formats", { query }), new Latest(), html("div", "outcome")];
  const save = async (/** @type {string} */ format) => {
    const { path, name, bytes, messages } = await loadInto(outcome, "save", { query, format }, saving.start());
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
  openDialog("Save the result", html("div", "choices", choices), outcome).addEventListener("close", () =>
    saving.stop(),
  );
  choices[0].focus();
}
