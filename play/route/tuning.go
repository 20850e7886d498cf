package route

import "time"

// Every number that tunes the search. Any change gives other routes for the same seed: compare BenchmarkRoute.

// Batches and memory.
const (
	batchSize = 32 // tries that are chosen together, played on every core, and taken in in their order
	groupSize = 8  // tries of a batch that have one purpose

	mostEntries  = 400_000 // in all archives. Past this or the next, the archives that score least are forgotten
	mostArchives = 4000
	savedBytes   = 48 << 20 // of saved worlds. Fewer cost time, as the rest are played again, but change no result
	saveGap      = 20       // ticks between two saved worlds of a segment
	visitsKept   = 4        // in an entry
	mostCounted  = 100      // tries or deaths of a visit
)

// Tries. Longer ones get further, and shorter ones start more often from the best visits.
const (
	tryTicks          = 70 // the mean length
	scriptedTryFactor = 3  // with scripts, getting to a try's start costs far more than the try
	sampleGap         = 14 // ticks between two samples in one cell
	quickDeathTicks   = 40 // a death this soon counts against the visit that the try began at
	doomedTicks       = 12 // before a death, from which there is seldom a way out
	usualBoxStep      = 48 // pixels
	wholeJumpTicks    = 24 // of holding Up

	waitOneIn, longestWait       = 24, 200 // tries that first stand still, and for how many ticks at most
	longWaitAfter, longWaitOneIn = 500, 16 // tries without an advance; batches that then have a wait of up to 90 s

	stallTries       = 8000 // without an advance, before the search begins afresh
	newGroundCells   = 8    // that count as an advance
	oscillationFlips = 4    // of a fact without the player, after which it no longer tells states apart
)

// Sharing the work with a search that replays scripts. Costs are in ticks without scripts.
const (
	scriptedTickCost  = 4
	scriptedStartCost = 100 // for each actor that matters
	quickHeadStart    = 4   // times as much work for the quick search, until it has stalled or falsely won
)

// The drowsy search. A shorter reach is quicker, and gives routes that are harder to retrace.
const (
	leastSleepers   = 16  // mobile actors, below which there is no such search
	wakeReach       = 700 // pixels from the player
	controlReach    = 250 // pixels from a button or a switch
	wakeGap         = 16  // ticks between two looks at who sleeps
	drowsyShare     = 6   // times as many ticks as the exact search gets, once it has stalled
	retracePatience = 60  // batches without getting further along its route
)

// habits are what a try draws its way of playing from.
type habits struct {
	runTicks    []int     // the longest that a direction is held
	jumpChances []float64 // in each tick on the ground
}

var (
	usualHabits  = habits{[]int{20, 50, 120, 200}, []float64{0, 0.015, 0.05, 0.4}}
	calmHabits   = habits{[]int{60, 120, 400}, []float64{0, 0, 0.015, 0.05, 0.4}}
	nimbleHabits = habits{[]int{12, 30, 60}, []float64{0.1, 0.4, 1}}
)

// Choosing an archive: those that still find new cells, against those that are furthest on.
const (
	idleGrace           = 16  // tries. An archive's score falls with the square of this plus its idle tries
	familiarPenalty     = 8   // divides the score of an archive that only mixes known facts
	behindPenalty       = 2.5 // divides it for each step of progress that it is behind the best
	transformedPenalty  = 6   // divides it for another character than the first, since each multiplies the archives
	mostStepsBehind     = 12
	ignoreProgressOneIn = 10 // groups
	airDiscount         = 8  // divides the credit for a cell in the air
)

var (
	// tierShares is how the groups of tries are shared out.
	tierShares = []tier{cellOnly, cellOnly, cellOnly, lasting, settings, settings, settings, settings, details, creatures}
	// discoveryCredit is the share of an archive's idle tries that a cell forgives, by the tier to which it is new.
	discoveryCredit = [tiers]float64{cellOnly: 0.2, lasting: 0.04, settings: 0.04, details: 0.004, creatures: 0.004}
)

// Choosing an entry to spread out from: the lowest sum wins.
const (
	baseUsage, tryUsage = 2, 3 // an entry's usage is the first, plus its visits, plus the second for each try
	usageWeight         = 8
	dangerWeight        = 240 // for each quick death
)

// Each group draws one of each.
var (
	crowdWeights = []int{0, 1, 4}     // for each visit to the surroundings
	airFactors   = []int{3, 20, 1000} // on the usage of an entry in the air
)

// Keeping and choosing the visits of an entry.
var (
	keepWeights = visitWeights{progress: 600, steady: 100, try: -60, death: -200}
	pickWeights = visitWeights{progress: 2, steady: 2, try: -1, death: -2}
)

const (
	ticksPerPoint           = 8    // that a later visit loses
	pickNoise               = 4    // points
	spentTries, spentDeaths = 8, 2 // after which a visit makes way for a later one
)

// Choosing a target. An exit, or a key that is still there, scores 1.
const (
	noTargetScore      = 0.15 // of spreading out instead
	usefulControlScore = 0.5  // a button for a door that has not been passed
	spentControlScore  = 0.03
	toyScore           = 0.1 // a box or a state button
	shutDoorScore      = 0.1
	stateBlockScore    = 0.3 // there are many side by side

	sight             = 256 // pixels from which a target counts as found. Only exits and pickups draw from further
	outOfSightPenalty = 5   // divides the score of one that is further

	missesPerHalving = 4 // groups of tries in vain, after which one that was never touched scores half

	approachMargin        = 12   // moves that an entry may be further from a target than the nearest
	dangerMoves, airMoves = 3, 4 // that a quick death, and being in the air, count as
)

// Shortening a route.
const (
	shortenPasses = 3
	changeCost    = 6 // ticks that a route may take longer to spare one change of keys

	alongWeight, costWeight, pickWeight = 4, 2, 40 // of a candidate's rank

	cornerTicks    = 90  // of a try that cuts a corner
	copiedTicks    = 150 // of one that copies the route
	lookAheadMarks = 30  // towards which a try heads

	leastStuck, mostStuck, ticksPerStuck = 8, 60, 80 // batches without a gain, by the route's length, before it rejoins
	rejoinMarks                          = 20        // further along the route
)

// The playtest. More patience means fewer false alarms and fewer misses, and costs time.
const (
	// The shares of its time by which each part must have ended. The rest is for what was never reached.
	trapsShare, skipsShare, jumpsShare = 0.6, 0.75, 0.85

	firstRoundTries = 1000 // of the survey, before the first footings are examined
	// The survey has seen all after so many tries without a discovery, and so many more for each node.
	surveyPatience, surveyPatiencePerNode = 2500, 4
	// A discovery forgives so many of those tries. A minor one is a box or a bird in one more of many places,
	// or in a search from a suspect, ground that other searches have been over.
	discoveryTries, minorDiscoveryTries = 300, 20
	fewMobilePlaces                     = 100
	// A search from a suspect gives up likewise. In a small trap it goes on twice as long as it found anything.
	probePatience, probePatiencePerNode = 2500, 15

	smallTrapNodes  = 100    // up to which each adds the second of those
	repeatDiscount  = 8      // divides the patience in a trap that was searched in another state
	strayNodesOneIn = 20     // that may lie outside a trap, of those that count as the same one
	largeTrapNodes  = 250    // past which a suspect waits until the survey knows the ground
	newGroundOneIn  = 20     // nodes that a round of the survey may add, and yet be said to know it
	mostProbeTries  = 40_000 // after which a suspect, or all large ones of a cause, are left undecided
	retriesSearched = 2      // in a trap, for each checkpoint: the graph is asked about the rest
	partsSearched   = 4      // of a small trap, for one in which no retry helps
	mostFootings    = 200_000
	fineBoxStep     = 24 // pixels. A player cannot get behind a box that is so near a wall

	detourReach    = 800  // pixels around a door or a jump, in which another way is looked for
	skipPatience   = 800  // tries at a door without new cells
	easierTries    = 1500 // around a tight jump
	unreachedTries = 1500 // for a thing that is in sight

	tightTicks    = 6  // a jump with a smaller window is a finding
	generousTicks = 12 // a window is measured no further

	longestShortening = 2 * time.Second // of a finding's keys
)

// runUpTicks are for how long the player backs off before a jump that is measured.
var runUpTicks = []int{12, 40, 100}
