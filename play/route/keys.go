package route

import (
	"math/rand/v2"

	"doodlepad/play"
)

// randomKeys plays one try. Its habits are drawn once, so that some tries run straight and others hop about.
type randomKeys struct {
	random *rand.Rand

	// The habits.
	runTicks                 int // the most for which a direction is held
	jumpChance               float64
	jumpsEdges, jumpsAtWalls bool
	uses                     bool

	across, vertical     play.Keys
	acrossFor, heightFor int // ticks until each is chosen anew
	jumpIn               int // ticks until a late jump from an edge
	wasGrounded          bool
	lastX                int32
	blockedFor           int
}

// style steers the habits.
type style struct {
	heading play.Keys // the first direction, if one is wanted
	calm    bool      // few changes of keys
	nimble  bool      // many changes of keys, to dodge
	wait    int       // ticks to stand still at first
}

func oneOf[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }

func newRandomKeys(random *rand.Rand, player *play.Actor, s style) randomKeys {
	k := randomKeys{
		random: random, lastX: player.X, wasGrounded: player.Is(play.Grounded),
		runTicks: oneOf(random, usualHabits.runTicks...), jumpChance: oneOf(random, usualHabits.jumpChances...),
		jumpsEdges: random.IntN(2) == 0, jumpsAtWalls: random.IntN(3) > 0, uses: random.IntN(2) == 0,
	}
	if s.calm {
		k.runTicks, k.jumpChance = oneOf(random, calmHabits.runTicks...), oneOf(random, calmHabits.jumpChances...)
	}
	if s.nimble {
		k.runTicks, k.jumpChance = oneOf(random, nimbleHabits.runTicks...), oneOf(random, nimbleHabits.jumpChances...)
	}
	k.turn()
	goesOn := random.IntN(3) > 0 // a turn costs all the speed
	switch {
	case s.wait > 0:
		k.across, k.acrossFor, k.heightFor = 0, s.wait, s.wait
	case s.heading != 0:
		k.across = s.heading
	case goesOn && player.VX > 1:
		k.across = play.Right
	case goesOn && player.VX < -1:
		k.across = play.Left
	}
	if motionOf(player) == rising && random.IntN(8) > 0 {
		k.vertical, k.heightFor = play.Up, k.jumpTicks()
	}
	return k
}

func (k *randomKeys) turn() {
	k.across = oneOf(k.random, play.Left, play.Left, play.Left, play.Right, play.Right, play.Right, 0)
	k.acrossFor = 3 + k.random.IntN(k.runTicks)
}

// jumpTicks is for how long Up is held: as a rule to the top of the jump.
func (k *randomKeys) jumpTicks() int {
	if k.random.IntN(4) > 0 {
		return wholeJumpTicks
	}
	return 2 + k.random.IntN(wholeJumpTicks/2)
}

// next chooses the keys of a tick. atDoor says that the player touches something that Use may work.
func (k *randomKeys) next(player *play.Actor, atDoor bool) play.Keys {
	if k.acrossFor == 0 {
		k.turn()
	}
	k.acrossFor--
	if k.heightFor == 0 {
		k.chooseVertical(player)
	}
	k.heightFor = max(k.heightFor-1, 0)
	k.wasGrounded, k.lastX = player.Is(play.Grounded), player.X
	if atDoor && k.uses {
		return k.across | k.vertical | play.Use
	}
	return k.across | k.vertical
}

func (k *randomKeys) chooseVertical(player *play.Actor) {
	switch {
	case !player.Is(play.Gravity):
		k.vertical, k.heightFor = oneOf(k.random, play.Up, play.Down, 0), 2+k.random.IntN(k.runTicks/2)
	case k.vertical != 0:
		k.vertical = 0
	case player.Is(play.Wet) && k.random.Float64() < 2*k.jumpChance:
		k.vertical, k.heightFor = play.Up, 4+k.random.IntN(k.runTicks)
	case k.wantsJump(player):
		k.vertical, k.heightFor = play.Up, k.jumpTicks()
	}
}

func (k *randomKeys) wantsJump(player *play.Actor) bool {
	if !player.Is(play.Grounded) {
		k.jumpIn--
		if k.wasGrounded && k.jumpsEdges {
			k.jumpIn = k.random.IntN(4)
		}
		return k.jumpIn == 0
	}
	k.jumpIn = 0
	k.blockedFor++
	if k.across == 0 || player.X != k.lastX {
		k.blockedFor = 0
	}
	return k.jumpsAtWalls && k.blockedFor > 3 || k.random.Float64() < k.jumpChance
}
