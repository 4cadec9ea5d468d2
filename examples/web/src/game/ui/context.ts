// Components read the app and the world as they render, and keep no copy of either.
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { App } from "../app";
import type { Game } from "../game";
import type { Session } from "../session/session";

export const AppContext = createContext<App | undefined>(undefined);

export const useApp = (): App => useContext(AppContext) as App;
export const useGame = (): Game => useApp().game as Game;
export const useSession = (): Session => useGame().session;
