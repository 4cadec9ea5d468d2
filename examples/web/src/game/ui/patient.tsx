// Leaves a component as it was while a view that it reads is on its way.
import { Component, type ComponentChildren } from "preact";
import { Pending } from "../link/link";

interface Props {
  children: ComponentChildren;
}

export class Patient extends Component<Props> {
  override componentDidCatch(error: unknown): void {
    if (!(error instanceof Pending)) throw error;
    this.setState({}); // which is how Preact knows that the error is dealt with
  }

  /** Only the page's next refresh tries again. */
  override shouldComponentUpdate({ children }: Props): boolean {
    return children !== this.props.children;
  }

  render(): ComponentChildren {
    return this.props.children;
  }
}
