import { describe, expect, test } from "vitest";
import { listing, notesOf } from "./listing.js";

describe("no edge is lost in silence", () => {
  test("above a line that looks like a header", () => {
    expect(listing("go,to\nto,be\nfrom,to\nbe,go")).toBe("go-to to-be from-to be-go");
    expect(listing("a,b\nb,c\nsource,target\nc,d")).toBe("a-b b-c source-target c-d");
    expect(notesOf("a,b\nb,c\nsource,target\nc,d")).toContain('Line 3, "source,target", was read as an edge');
    expect(notesOf("x,y\nfrom,to\nc,d")).toContain('Line 1, "x,y", was skipped');
    expect(notesOf("My graph\nfrom to\nc d")).toBe("");
  });

  test("on a first line whose names lack their quotes", () => {
    expect(() => listing("New York Boston 200\nBoston Salem 15\nSalem Lynn 4")).toThrow(
      /Line 1, .* has 4 fields/,
    );
    for (const text of ["A B 2 3\nC D 2\nD E 3", "New York Los Angeles\nBoston Salem\nSalem Lynn"])
      expect(notesOf(text)).toMatch(/Line 1, .* was skipped/);
  });
});

test.each([
  ["A-B: 4\nB-C: 5", "A-B:4 B-C:5"],
  ["A,B: 4\nB,C: 5", "A-B:4 B-C:5"],
  ["(A, B) = 4\n(B, C) = 5", "A-B:4 B-C:5"],
  ["A -4-> B\nB --5--> C", "A>B:4 B>C:5"],
  ["1 -4-> 2\n2 -(5)-> 3", "1>2:4 2>3:5"],
  ["A --4-- B\nB -5- C", "A-B:4 B-C:5"],
  ["A -->|4| B\nB -->|5| C", "A>B:4 B>C:5"],
  ["A: B 2, C 3\nB: D 4", "A>B:2 A>C:3 B>D:4"],
  ["A: B 2 C 3\nB: D 4\nD: -", "A>B:2 A>C:3 B>D:4"],
  ["1: (2, 5) (3, 4)\n2: (3, 7)", "1>2:5 1>3:4 2>3:7"],
  ["Mon: Room 1, Room 2\nTue: Room 1, Room 3", "Mon>Room 1 Mon>Room 2 Tue>Room 1 Tue>Room 3"],
  ["Ann,Rocky: 2\nAnn,Jaws\nBob,Jaws", "Ann-Rocky: 2 Ann-Jaws Bob-Jaws"],
  ["A: B\nB: none", "A>B"],
  ["nine: none\nnone: nine", "nine>none none>nine"],
  ["x,y\np->next,y\ny,z", "x-y p->next-y y-z"],
  ["x\ty\t2\np->next\t7\t3\ny\tz\t4", "x-y:2 p->next-7:3 y-z:4"],
  ["x;p->next;2\ny;p->next;3", "x-p->next:2 y-p->next:3"],
  ["0,0->a\n0,1->a", "0,0>a 0,1>a"],
  ["0,0->0,1\n0,1->1,1", "0,0>0,1 0,1>1,1"],
  ["0,0 -> 0,1, 5\n0,1 -> 1,1 7", "0,0>0,1:5 0,1>1,1:7"],
  [",0,1\n0,5,6\n1,6,7\n2,7,8", "5-6 6-7 7-8"],
  ['"","V1","V2"\n"1","a","b"\n"2","b","c"', "a-b b-c"],
  ["0,1\nann,bob\nbob,cy", "ann-bob bob-cy"],
])("%j is %s, also at the end of a long file", (text, edges) => {
  expect(listing(text)).toBe(edges);
  if (/^[,"]|^0,1/.test(text)) return;
  expect(listing(`${text}\n`.repeat(150))).toBe(new Array(150).fill(edges).join(" "));
});

test.each([
  ["0 1 0\n1 0 1\n0 1 0", "An adjacency matrix is not read"],
  ["4 3 1\n1 2 5\n2 3 1\n3 4 2", "If it is the size and a start"],
  ["1 -> 2, 3\n2 -> 4, 5", 'write "1: 2 3"'],
  ["1 2 1082040961\n2 3 1082155839", "If they are times"],
  ["0,1\n5,6\n6,7", 'Line 1, "0,1", was read as an edge. If it is a heading'],
  ["0;1;2\n4;2;0.5\n2;3;4", 'Line 1, "0;1;2", was read as an edge'],
  ["0\t1\nann\tbob\nbob\tcy", "was skipped as a heading"],
  ["x,n1->n2\ny,n2->n3", 'an arrow between "x,n1" and "n2". If the arrow is part of a name'],
  ["p->next,5\n5,7", 'an arrow between "p" and "next"'],
  ["AB 4\nBC 5", 'write "A B 4"'],
  ["A: B\nB: none", '"none" on line 2 was read as no neighbours'],
])("%j gets a note on what else it may be", (text, note) => {
  expect(notesOf(text)).toContain(note);
});

test.each([
  "0 1\n1 2",
  "0,1\n0,1\n1,2",
  "0,1\n1,2",
  "0\t1\n0\t2",
  "# Nodes: 3\n0\t1\n1\t2",
  "a->b,1\nb->c,2",
  "0,0->0,1\n0,1->1,1",
  '"Lyon, FR" -> Paris\nParis -> Nice',
  'x,"n1->n2"\ny,"n2->n3"',
])("%j needs no note", (text) => {
  expect(notesOf(text)).toBe("");
});

test.each([
  ["from,to\nx,n1->n2\ny,n2->n3", "x-n1->n2 y-n2->n3"],
  ["from;to;cost\na->b;c;2\nb->c;d;3", "a->b-c:2 b->c-d:3"],
  ["from,to\n0,0->0,1\n0,1->1,1", "0,0>0,1 0,1>1,1"],
])("a header settles whether the arrows of %j are in names", (text, edges) => {
  expect([listing(text), notesOf(text)]).toEqual([edges, ""]);
});

test.each([
  ["0 1 1 0\n1 0 0 1\n1 0 0 1\n0 1 1 0", "an adjacency matrix"],
  [",0,1,2\n0,0,1,0\n1,1,0,1\n2,0,1,0", /line 1/i],
  ["3\n1 2\n2 3", "If it is a count"],
])("%j is refused", (text, cause) => {
  expect(() => listing(text)).toThrow(cause);
});
