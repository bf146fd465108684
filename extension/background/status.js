import { check } from "./connection.js";
import { deliver, whyWaiting } from "./delivery.js";
import { summary } from "./outbox.js";
import { ConnectionError } from "./proof.js";
import { libraries } from "./store.js";

// Long enough for a few waiting changes to go, so that they are not reported needlessly.
const PATIENCE_MS = 500;

/** The state of the connection and of the outbox. Asking is also a reason to try delivering. */
export async function status() {
  const link = await check();
  const down = link instanceof ConnectionError;
  const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  if (!down) await Promise.race([deliver(), patience]);
  const { own, shown } = await libraries();
  const outbox = await summary(own);
  const held =
    shown === own ? whyWaiting() : "Your changes wait until your own library is served again.";
  return {
    state: down ? link.state : "ok",
    message: down ? link.message : outbox.waiting ? held : "",
    library: shown || null,
    demo: shown !== own,
    ...outbox,
  };
}
