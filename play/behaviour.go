package play

// Behaviour is what an actor does: Go for a built-in doodad, and its script for a custom one.
// One of ours keeps all that changes in the Actor, so that worlds can be copied.
type Behaviour interface {
	// Start sets the actor up, before the first tick.
	Start(w *World, self *Actor)
	// Touch is called for each step of another's way that meets the actor, and once more when that has settled.
	Touch(w *World, self *Actor, touch *Touch) (refuse bool)
	// Use follows a settled touch by a player who holds Use.
	Use(w *World, self, player *Actor)
	// Leave says that nobody meets the actor any more.
	Leave(w *World, self, last *Actor)
	Hear(w *World, self *Actor, message Message)
	// Timer and Animate are called in the ticks that World.SetTimer and World.Animate have asked for.
	Timer(w *World, self *Actor)
	Animate(w *World, self *Actor)
	// Keys is called in each tick, for the player only.
	Keys(w *World, self *Actor, keys Keys)
	Look(w *World, self *Actor) Look
}

// Touch is another actor meeting this one. It is good only during the call.
type Touch struct {
	Other *Actor
	// Overlap is relative to this actor's box. Its W and H are the shared area's bottom right corner, not its size.
	Overlap Rect
	Settled bool
}

// InHitbox reads the overlap's corner as a size, as the game does.
func (t *Touch) InHitbox(self *Actor) bool { return t.Overlap.Meets(self.Hitbox.Rect()) }

// Look is how an actor is to be shown.
type Look struct {
	Layer int // of a custom doodad
	// Active is a door open, a button down, a switch on, a totem full, a checkpoint reached, a floor fallen
	// or a creature attacking. For what is blue or orange, it is the level's state being on.
	Active bool
	// Shaking is a crumbly floor about to fall, or an unlocked door that swings as somebody goes through.
	Shaking    bool
	FacingLeft bool
	// Tint, unless it is transparent, is the colour that a script has given all of its pixels.
	Tint Colour
}

// Inert does nothing. Other behaviours embed it for what they leave out.
type Inert struct{}

func (Inert) Start(*World, *Actor)              {}
func (Inert) Touch(*World, *Actor, *Touch) bool { return false }
func (Inert) Use(*World, *Actor, *Actor)        {}
func (Inert) Leave(*World, *Actor, *Actor)      {}
func (Inert) Hear(*World, *Actor, Message)      {}
func (Inert) Timer(*World, *Actor)              {}
func (Inert) Animate(*World, *Actor)            {}
func (Inert) Keys(*World, *Actor, Keys)         {}
func (Inert) Look(*World, *Actor) Look          { return Look{} }

// Event is something that has happened, for those who watch a world.
type Event struct {
	Kind EventKind
	// Actor is what it happened to, and By who did it. Either may be nil.
	Actor, By *Actor
	Text      string
}

// EventKind is a kind of Event.
type EventKind uint8

// The kinds of event.
const (
	Touched  EventKind = iota // a settled touch that the actor may mind
	Taken                     // a key or a gem
	Unlocked                  // a door
	Pressed                   // a button or a switch
	Filled                    // a totem
	Entered                   // a warp door
	Reached                   // another checkpoint
	Flashed                   // Text is a message for the player
)

// Report tells whoever watches the world of an event.
func (w *World) Report(event Event) {
	if w.OnEvent != nil {
		w.OnEvent(event)
	}
}
