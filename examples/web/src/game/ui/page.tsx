// Everything over the canvas.
import type { JSX } from "preact";
import type { App } from "../app";
import { Panel, Tabs } from "../panels/panels";
import { Outcome } from "../raid/outcome";
import { RaidScreen } from "../raid/raid-screen";
import { Aboard } from "./aboard";
import { Alerts } from "./alerts";
import { Compass } from "./compass";
import { AppContext, useGame } from "./context";
import { Guide } from "./guide";
import { MapTools } from "./map-tools";
import { Ending, Log, Notice } from "./messages";
import { Patient } from "./patient";
import { StarCard } from "./star-card";
import { StartScreen } from "./start-screen";
import { StatusBar } from "./status-bar";
import { Tooltip } from "./tooltip";

function PlayScreen(): JSX.Element {
  const { scene, map, session, raid, debrief } = useGame();
  const { helm } = session;
  if (raid) return <RaidScreen raid={raid} />;
  return (
    <div class="play">
      <StatusBar />
      <aside class="left">
        {helm.ship || helm.watching ? <Aboard /> : <Guide />}
        {scene !== map ? <Compass /> : map.chosen ? <StarCard /> : <MapTools />}
      </aside>
      <div class="middle">
        <Log />
        <Alerts />
      </div>
      <Panel />
      <Tabs />
      {debrief ? <Outcome debrief={debrief} /> : <Ending />}
    </div>
  );
}

export function Page({ app }: { app: App }): JSX.Element {
  return (
    <AppContext.Provider value={app}>
      <Patient>
        {app.game ? <PlayScreen /> : <StartScreen />}
        <Notice />
        <Tooltip />
      </Patient>
    </AppContext.Provider>
  );
}
