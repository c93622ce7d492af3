// The parts of Observable Plot that the charts use. Naming them lets the bundler drop the rest.
export { barX, cell, dot, identity, line, plot, ruleX, ruleY, text } from '@observablehq/plot';
