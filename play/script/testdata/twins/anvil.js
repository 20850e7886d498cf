function main() {
    const start = Self.Position();
    let lastY = start.Y, dropping = false;
    Self.SetMobile(true);
    Self.SetGravity(true);
    Self.SetInvulnerable(true);
    setInterval(() => {
        dropping = Self.Position().Y > lastY;
        lastY = Self.Position().Y;
    }, 100);
    Events.OnCollide((e) => {
        if (!dropping || !e.Settled || !e.InHitbox) return;
        if (e.Actor.IsPlayer()) FailLevel("Flat.");
        else if (e.Actor.IsMobile() && !e.Actor.Invulnerable()) e.Actor.Destroy();
    });
    Message.Subscribe("power", () => {
        Self.MoveTo(start);
        Self.SetVelocity(Vector(0, 0));
    });
}
