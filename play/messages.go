package play

// The messages that the game and its doodads send.
const (
	Ready       = "broadcast:ready"
	StateChange = "broadcast:state-change"
	Power       = "power"
	Toggle      = "switch:toggle"
	StickyDown  = "sticky:down"
)

// Message is what one actor tells others.
type Message struct {
	Name string
	From int // the sender's index, or -1 for the game
	// On is the one argument of a built-in doodad's message, and the truth of a script's first.
	On bool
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

// deliver follows each call of a behaviour.
func (w *World) deliver() {
	if len(w.queue) > 0 {
		emptyQueue(w)
	}
}

func emptyQueue(w *World) {
	for i := 0; i < len(w.queue); i++ {
		if next := w.queue[i]; !w.Actors[next.to].Is(Gone) {
			w.behaviours[next.to].Hear(w, &w.Actors[next.to], next.message)
		}
	}
	w.queue = w.queue[:0]
}
