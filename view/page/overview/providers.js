// The providers, each of which unfolds into its kinds of event.

/** @import { Kind, Provider, Providers } from "../types.js" */
import { fill, html } from "../base/dom.js";
import { grouped, percent } from "../base/format.js";
import { linkToEvents } from "../base/route.js";
import { bar, iconButton, messageList } from "../parts/controls.js";
import { firstOf } from "./lists.js";

const FIRST_PROVIDERS = 15;
const FIRST_KINDS = 15;

/**
 * @param {Providers} answer
 * @param {string} search
 */
export function drawProviders({ providers, messages }, search) {
  const wanted = search.trim().toLowerCase();
  const matches = (/** @type {Kind} */ { name }) => (name ?? "").toLowerCase().includes(wanted);
  const found = providers.filter((provider) => matches(provider) || provider.kinds.some(matches));
  const largest = providers[0]?.events ?? 1;

  /** @type {(kind: Kind, toggle?: HTMLElement) => HTMLElement} */
  const row = ({ name, events, decoded, failures, query }, toggle) =>
    html(
      "div",
      "kind",
      toggle ?? html("span"),
      html("a", { href: linkToEvents(query), title: name }, name ?? "Unknown"),
      html("span", "figure failures", failures > 0 && html("span", { title: "Warnings and worse" }, grouped(failures))),
      html("span", "figure", grouped(events)),
      bar(events / largest),
      html("span", `figure ${decoded < events ? "undecoded" : "faint"}`, percent(decoded / events)),
    );
  const group = (/** @type {Provider} */ provider) => {
    const list = html("div", "kinds-of-provider");
    const unfold = (/** @type {boolean} */ isOpen) => {
      toggle.setAttribute("aria-expanded", String(isOpen));
      fill(
        list,
        isOpen &&
          firstOf(matches(provider) ? provider.kinds : provider.kinds.filter(matches), FIRST_KINDS, (kind) =>
            row(kind),
          ),
      );
    };
    const toggle = iconButton("expand", "Its kinds of event", () => unfold(!list.hasChildNodes()));
    unfold(!matches(provider) || found.length === 1);
    return html("div", "provider", row(provider, toggle), list);
  };
  const headings = ["", "provider", "problems", "events", "", "decoded"].map((text, index) =>
    html("span", index > 1 ? "figure" : "", text),
  );
  return [
    found.length > 0
      ? html("div", "kind headings", headings)
      : html("p", "faint none", wanted ? "Nothing has that in its name." : "There are no events."),
    ...firstOf(found, FIRST_PROVIDERS, group),
    messageList(messages),
  ];
}
