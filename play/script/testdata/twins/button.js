function main() {
    const touchers = new Set();
    let down = false, held = false;
    Message.Subscribe("sticky:down", (on) => { held = on; });
    Events.OnCollide((e) => {
        if (held || !e.Settled) return;
        touchers.add(e.Actor.ID());
        if (!down && e.Overlap.Y + e.Overlap.H >= 24) {
            down = true;
            Self.ShowLayer(1);
            Message.Publish("power", true);
        }
    });
    Events.OnLeave((e) => {
        if (held) return;
        touchers.delete(e.Actor.ID());
        if (touchers.size === 0) {
            down = false;
            Message.Publish("power", false);
        }
    });
}
