// A solid block: nothing can pass through its hitbox.
function main() {
    Self.SetHitbox(HITBOX);

    Events.OnCollide(function (e) {
        if (e.InHitbox) {
            return false; // blocks whoever is moving
        }
    });
}
