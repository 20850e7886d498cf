function main() {
    let state = false, flipped = false;
    Message.Subscribe("broadcast:state-change", (on) => { state = on; });
    Events.OnCollide((e) => {
        if (e.Actor.IsMobile() && e.Overlap.Y !== 0 && !flipped) {
            flipped = true;
            state = !state;
            Message.Broadcast("broadcast:state-change", state);
        }
        return false;
    });
    Events.OnLeave(() => { flipped = false; });
}
