function main() {
    const direction = Self.GetTag("direction"), sideways = direction === "left" || direction === "right";
    let open = false;
    Self.AddAnimation("shut", 100, [3, 2, 1, 0]);
    Events.OnCollide(({ Overlap: at, InHitbox, Settled }) => {
        if (open || !InHitbox) return;
        const [from, to] = sideways ? [at.X, at.W] : [at.Y, at.H];
        if (direction === "down" || direction === "right") {
            if (from > 0) return false;
            open = Settled;
        } else if (from > 76) {
            open = true;
        } else if (to === 76) {
            return false;
        }
    });
    Events.OnLeave(() => {
        if (open) Self.PlayAnimation("shut", () => { open = false; });
    });
}
