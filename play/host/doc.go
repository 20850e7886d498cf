// Package host plays levels that have scripts in a child process, which can be ended whatever a script does.
// goja cannot interrupt its built-in functions, and Go cannot bound one goroutine's memory, so nothing less will do.
//
// There are two ways in. Start gives a World, which is played tick by tick. A Job is a whole function, such as a
// search, that runs next to the scripts. A level without scripts takes the same ways, and stays in this process.
//
// The child is this program, started again with a hidden argument and a job's name. NewJob sees that argument while
// the packages are initialised, and serves the job instead of returning, so no main function has to know of it.
// Parent and child talk in gob over the child's standard input and output:
//
//	parent → child    the level without its pixels; then calls, one at a time; answers to questions
//	child → parent    a call's events, progress and result; questions for a chunk or a doodad; a runaway's name
//
// The child exits when its input closes, so it cannot outlive its parent. Its watchdog names a script that takes too
// much time or memory. If the child crashes first, the name is in the label of the goroutine that has crashed.
// The parent then starts another child, in which that doodad's script is stopped. Play is deterministic, so the same
// keys lead back to the same place.
package host
