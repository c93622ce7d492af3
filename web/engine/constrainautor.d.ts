// The package gives its TypeScript source as its types, and that does not compile here. So tsconfig.json points to these.
export default class Constrainautor {
  constructor(delaunay: object);
  constrainOne(from: number, to: number): number;
  isConstrained(halfedge: number): boolean;
}
