package play

// The messages that the game and its doodads send.
const (
	Ready       = "broadcast:ready"
	StateChange = "broadcast:state-change"
	Power       = "power"
	Toggle      = "switch:toggle"
	StickyDown  = "sticky:down"

	// These two carry the sender's id.
	CheckpointReached = "broadcast:checkpoint"
	TotemFilled       = "gem-totem:activated"
	// WarpArrival carries the actor who arrives.
	WarpArrival = "warp-door:incoming"
)

// FromGame is the From of a message that no actor has sent.
const FromGame = -1

// Message is what one actor tells others.
type Message struct {
	Name string
	From int // the sender's index, or FromGame
	// On is the argument of most built-in doodads' messages, and the truth of a script's first.
	On bool
	// About is the actor that the first argument is or names, or nil.
	About *Actor
	// Arguments, unless 0, is the number under which the scripts keep all of that message's.
	Arguments int
}

type delivery struct {
	to      int
	message Message
}

// mostDeliveries ends an exchange that would go on for ever. The game would be kept busy by it.
const mostDeliveries = 1 << 20

// Publish sends a message to the actors that one is linked to. It arrives when the running handler returns.
func (w *World) Publish(from *Actor, message Message) {
	message.From = int(from.Index)
	for _, to := range w.Info(from).Links {
		w.send(to, message)
	}
}

// Broadcast is Publish to all but the sender.
func (w *World) Broadcast(from *Actor, message Message) {
	message.From = int(from.Index)
	w.broadcast(message)
}

func (w *World) broadcast(message Message) {
	if message.Name == StateChange {
		w.StateOn = message.On
	}
	for to := range w.Actors {
		if to != message.From {
			w.send(to, message)
		}
	}
}

func (w *World) send(to int, message Message) {
	if len(w.queue) < mostDeliveries {
		w.queue = append(w.queue, delivery{to, message})
	}
}

// Deliver hands over the messages that wait. It follows each call of a handler, and must not be called within one.
func (w *World) Deliver() {
	if len(w.queue) > 0 {
		w.emptyQueue()
	}
}

// emptyQueue delivers to destroyed actors too, but not to those that are not set up yet.
func (w *World) emptyQueue() {
	for i := 0; i < len(w.queue); i++ {
		next := w.queue[i]
		if w.waiting == 0 || next.to < w.firstWaiting() {
			w.behaviours[next.to].Hear(w, &w.Actors[next.to], next.message)
		}
	}
	w.queue = w.queue[:0]
}
