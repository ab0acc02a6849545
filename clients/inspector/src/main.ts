import { Connection, Daemon } from "./daemon/connection";
import { ServerService } from "./daemon/contract";
import { repeat } from "./daemon/pacing";
import { fill, h } from "./dom/element";
import { blank, causeOf } from "./dom/widgets";
import { PageFrame } from "./shell/frame";
import { linkTo, Route, uprightLinkTo, VIEW_NAMES, type ViewName, viewOf } from "./shell/route";
import { askToken } from "./shell/token_prompt";
import type { View } from "./shell/view";
import { pairView } from "./views/pair/view";
import { sceneView } from "./views/scene/view";
import { serverView } from "./views/server/view";
import { acceptFiles } from "./views/shapes/add_dialog";
import { shapesView } from "./views/shapes/view";

const HEARTBEAT_MILLISECONDS = 2000;

const views: Record<ViewName, View> = {
  shapes: shapesView,
  pair: pairView,
  scene: sceneView,
  server: serverView,
};
const connection = new Connection({ outage: (cause) => page.outage(cause), askToken });
const page = new PageFrame(
  (name) => views[name].title,
  () => {
    connection.forgetToken();
    location.reload();
  },
);
let current = new AbortController();
let route: Route | undefined;
let shown: ViewName | undefined;

function refuse(error: unknown, view: ViewName): void {
  const cause = causeOf(error);
  const again = () => location.hash === linkTo(view) && open();
  const afresh = h("a", { class: "button", href: linkTo(view), onclick: again }, "Start afresh");
  fill(page.main, blank(view, "This cannot be shown", h("p", { role: "alert" }, cause), afresh));
}

function open(): void {
  if (shown && route) page.remember(shown, route.link);
  current.abort();
  const { signal } = (current = new AbortController());
  const wanted = viewOf(location.hash);
  const name = VIEW_NAMES.find((known) => known === wanted);
  [shown, route] = [name, undefined];
  page.enter(wanted);
  fill(page.main);

  const run = async () => {
    if (!name) throw new Error(`The link asks for the view “${wanted}”, and there is none.`);
    const view = views[name];
    document.title = `${view.title} · hullwire`;
    page.remember(name, linkTo(name));
    route = new Route(name, view.parameters, signal);
    await view.open({
      daemon: new Daemon(connection, signal),
      route,
      show: (element) => signal.aborted || fill(page.main, element),
      complain: (error) => signal.aborted || page.notice(causeOf(error)),
      reopen,
    });
  };
  run().catch((error: unknown) => {
    if (signal.aborted) return;
    current.abort();
    route = undefined;
    refuse(error, name ?? "shapes");
  });
}

function reopen(): void {
  route?.flush();
  open();
}

const always = new Daemon(connection, new AbortController().signal);
addEventListener("hashchange", open);
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", reopen);
acceptFiles(always, (shape) => {
  history.pushState(null, "", uprightLinkTo("shapes", { shape }));
  open();
});
// A view that is at rest would not notice an outage.
void repeat(always.signal, async () => {
  await always.call(ServerService.method.getServerInfo, {}).catch(() => undefined);
  page.connected(connection.hasToken);
  return HEARTBEAT_MILLISECONDS;
});
open();
