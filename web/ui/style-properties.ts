import { noChange, type ElementPart } from 'lit';
import { directive, Directive } from 'lit/directive.js';

type Properties = Record<string, string | number>;

class StyleProperties extends Directive {
  render(_properties: Properties): typeof noChange {
    return noChange;
  }

  override update({ element }: ElementPart, [properties]: [Properties]): typeof noChange {
    for (const name in properties) (element as HTMLElement).style.setProperty(name, String(properties[name]));
    return noChange;
  }
}

/** As `<div ${styled({ left: '1px' })}>`. Lit's styleMap writes a style attribute, which a strict policy forbids. */
export const styled = directive(StyleProperties);
