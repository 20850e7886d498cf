function main() {
    let armed = true;
    Message.Subscribe("power", () => { armed = true; });
    Events.OnCollide((e) => {
        if (!armed || !e.Settled || !e.InHitbox || !e.Actor.IsPlayer()) return;
        armed = false;
        e.Actor.Freeze();
        setTimeout(() => e.Actor.Unfreeze(), Self.GetTag("ms"));
    });
}
