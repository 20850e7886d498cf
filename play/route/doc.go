// Package route searches a level for keys that win it, and for what is wrong with it. It can show that there is a way,
// never that there is none. The same seed gives the same result on any number of cores, unless the time runs out.
//
// # The exploration
//
// The method is that of Go-Explore: remember the interesting places, return to one, and try random keys from there.
//
//   - A cell is a square of 32 px. A state is the facts that can matter: what the player holds, which doors are open,
//     roughly where the boxes are. An observer reads both off a world (state.go).
//   - An archive holds the cells reached in one state, and for each a few visits: moments at which the player was
//     there (archive.go). There are archives at several tiers of detail, from one that ignores the state altogether to
//     those that tell where the nearest creature is. So a detail can help without drowning the rest.
//   - A try restores a visit's world and plays about a second of random keys (try.go, keys.go). Its keys are a segment,
//     and the segments form a tree from the start. A runner plays a batch of tries on every core (runner.go).
//   - A search gives each group of tries to an archive, by its score: how far on it is, and whether it still finds new
//     cells (search.go). Within that, it either spreads out from the least used cells, or heads for a target by moves
//     that it has seen (target.go). When it has stalled it begins afresh, and keeps its map (attempt.go).
//
// tuning.go has the numbers.
//
// # A route
//
// The finder runs a search until a try wins, cuts the route's corners (shorten.go), and confirms it in a replay from
// the start. A world with scripts cannot be saved, so each of its tries has to play from the start. The finder
// therefore runs a quick search without scripts too, and leads the slow one to whatever that finds (finder.go).
//
// In a level with many creatures, most of a tick goes on those far away. There a drowsy search goes first, in which
// they sleep until the player comes near. Its route is then retraced with everyone awake (drowsy.go).
//
// # A playtest
//
// A playtest goes on exploring from the route, and learns a graph of moves between the cells in which the player
// stands (graph.go). A move names the facts that it needed and those that it changed. So one pass over the graph says
// whether a state can be won from a cell, without the combinations of states ever being listed (reach.go).
//
// The graph only clears suspects, and every finding is a search that has failed or succeeded in real worlds:
//
//   - Traps. From a footing that the graph cannot win from, a probe searches until the graph can, or until nothing new
//     comes. Then "Retry from checkpoint" is played, to tell a pit from a dead end (traps.go, probe.go, judge.go).
//     A suspect from which much of the level can be reached waits until the survey knows the ground, and shares its
//     tries with the others of its cause (cause.go).
//   - Skips. A search that ends wherever the door opens must get to its other side, and then win (skips.go).
//   - Tight jumps. The graph gives the way whose jumps are easiest as far as is known. Those are measured, and so on
//     until the way has no unmeasured jump (jumps.go).
//   - The unreached is what no try has touched, even when the search headed for it (playtest.go).
package route
