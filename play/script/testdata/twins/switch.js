function main() {
    let state = false, flipped = false;
    Message.Subscribe("power", (on) => { state = on; });
    Events.OnCollide((e) => {
        if (flipped || !e.Settled || !e.Actor.IsMobile()) return;
        flipped = true;
        state = !state;
        Message.Publish("switch:toggle", state);
        Message.Publish("power", state);
    });
    Events.OnLeave(() => { flipped = false; });
}
