let whole = true, blocks = true;

function fall() {
    blocks = false;
    Self.PlayAnimation("fall", () => setTimeout(() => { whole = blocks = true; }, 5000));
}

function main() {
    Self.AddAnimation("shake", 100, [0, 1, 0, 1, 0, 1]);
    Self.AddAnimation("fall", 100, [0, 1, 2, 3]);
    Events.OnCollide((e) => {
        if (!blocks || !e.InHitbox) return;
        if (whole && e.Settled && e.Overlap.Y === 0) {
            whole = false;
            Self.PlayAnimation("shake", fall);
        }
        return false;
    });
}
