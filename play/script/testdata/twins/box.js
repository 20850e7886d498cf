function main() {
    const start = Self.Position(), side = Self.Size().W;
    Self.SetMobile(true);
    Self.SetGravity(true);
    Self.SetInvulnerable(true);
    Events.OnCollide(({ Actor: other, Overlap: at, InHitbox }) => {
        if (other.Actor.Filename === Self.Filename) return false;
        if (!InHitbox || !other.IsMobile()) return;
        const atSide = (at.X === 0 && at.W < 5) || at.X === side;
        if (at.Y === 0 && !atSide) {
            const body = other.Hitbox();
            other.MoveTo(Point(other.Position().X, Self.Position().Y - body.Y - body.H - 2));
            other.SetGrounded(true);
        } else if (at.X === 0) {
            Self.SetVelocity(Vector(4, 0));
        } else if (at.X === side) {
            Self.SetVelocity(Vector(-4, 0));
        } else if (at.Y === side) {
            Self.SetVelocity(Vector(0, -8));
        }
        return false;
    });
    Events.OnLeave(() => Self.SetVelocity(Vector(0, 0)));
    Message.Subscribe("power", () => {
        Self.MoveTo(start);
        Self.SetVelocity(Vector(0, 0));
    });
}
