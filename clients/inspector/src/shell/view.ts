import type { Daemon } from "../daemon/connection";
import type { Route } from "./route";

/** What a view is given. All of it ends when `daemon.signal` is aborted. */
export interface ViewContext {
  readonly daemon: Daemon;
  readonly route: Route;
  /** Replaces what the view shows. */
  readonly show: (element: HTMLElement) => void;
  /** Tells the user of a failure that the view survives. */
  readonly complain: (error: unknown) => void;
  /** Starts the view again from its route. */
  readonly reopen: () => void;
}

export interface View {
  readonly title: string;
  /** The names that its link may hold. */
  readonly parameters: readonly string[];
  /** A failure replaces the view by its cause. It need never finish. */
  open(context: ViewContext): Promise<void>;
}
