let down = false;

function set(isDown) {
    down = isDown;
    Message.Publish("power", down);
    Message.Publish("sticky:down", down);
}

function main() {
    Message.Subscribe("power", (on) => on && down && set(false));
    Events.OnCollide((e) => {
        if (!down && e.Settled && e.Overlap.Y + e.Overlap.H >= 24) set(true);
    });
}
