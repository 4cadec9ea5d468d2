// The player's ships, the shipyard, and the fitting of the ship at the helm.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useSession } from "../../ui/context";
import { Segments } from "../../ui/widgets";
import { Fitting } from "./fitting";
import { Roster } from "./roster";
import { Shipyard } from "./shipyard";

const PAGES = { Ships: Roster, Shipyard, Fitting };
type Page = keyof typeof PAGES;

export function Fleet(): JSX.Element {
  const hasFleets = useSession().atlas.has("fleets");
  const [page, setPage] = useState<Page>(hasFleets ? "Ships" : "Fitting");
  const Content = PAGES[page];
  return (
    <>
      <h2>Fleet</h2>
      {hasFleets && (
        <Segments
          label="Fleet pages"
          options={(Object.keys(PAGES) as Page[]).map((name) => [name, name])}
          value={page}
          onChange={setPage}
        />
      )}
      <Content />
    </>
  );
}
