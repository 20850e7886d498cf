const start = Self.Position();
let phase = "waiting", lastY = 0, thoughts = 0, landedAt = 0;

function think() {
    const at = Self.Position(), toPlayer = at.Compare(Actors.FindPlayer().Position());
    if (phase === "waiting" && toPlayer.Y > 100 && Math.abs(toPlayer.X - Self.Size().W / 2) < 120) {
        phase = "alerted";
    } else if (phase === "alerted") {
        phase = "falling";
        Self.SetVelocity(Vector(0, 12));
    } else if (phase === "falling" && at.Y === lastY) {
        [phase, thoughts, landedAt] = ["resting", 0, GetTick()];
    } else if (phase === "resting" && ++thoughts === 14) {
        phase = "rising";
        Self.SetVelocity(Vector(0, -4));
    }
    if (phase === "rising" && at.Y - start.Y <= 4) {
        phase = "waiting";
        Self.MoveTo(start);
        Self.SetVelocity(Vector(0, 0));
    }
    lastY = at.Y;
}

function main() {
    Self.SetMobile(true);
    Self.SetInvulnerable(true);
    if (Self.IsPlayer() || Self.GetOption("No A.I.")) return;
    setInterval(think, 100);
    Events.OnCollide(({ Actor: other, Overlap: at, InHitbox, Settled }) => {
        if (!InHitbox || !other.IsMobile()) return;
        const isDeadly = phase === "falling" || (phase === "resting" && Settled && GetTick() - landedAt < 96);
        if (isDeadly && at.H > 72 && !other.Invulnerable()) {
            if (other.IsPlayer()) return FailLevel("Crushed.");
            other.Destroy();
        } else if (other.IsPlayer() && at.Y < 48) {
            other.MoveTo(Point(other.Position().X, Self.Position().Y - other.Hitbox().Y - other.Hitbox().H));
            other.SetGrounded(true);
        }
        return false;
    });
}
