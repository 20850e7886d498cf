const isTrapdoor = Self.Title.includes("Trapdoor");
let open = Self.GetOption("opened"), powered = open, ignoresPower = false;

function setPower(on) {
    powered = on;
    if (!on) {
        Self.PlayAnimation("move", () => { open = false; });
    } else if (!open && !Self.IsAnimating()) {
        open = !isTrapdoor;
        Self.PlayAnimation("move", () => { open = true; });
    }
}

function main() {
    Self.AddAnimation("move", 100, [0, 1, 2, 3]);
    Message.Subscribe("switch:toggle", () => {
        ignoresPower = true;
        setPower(!powered);
    });
    Message.Subscribe("power", (on) => {
        if (!ignoresPower) setPower(on);
        ignoresPower = false;
    });
    Events.OnCollide((e) => open || !e.InHitbox);
}
