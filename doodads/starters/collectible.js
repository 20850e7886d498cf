// A collectible: the player picks it up by touching its hitbox.
// The inventory counts them.
function main() {
    Self.SetHitbox(HITBOX);

    Events.OnCollide(function (e) {
        // Until the move has settled, the game is only trying places out.
        if (e.Settled && e.InHitbox && e.Actor.IsPlayer()) {
            e.Actor.AddItem(Self.Filename, 1);
            Self.Destroy();
        }
    });
}
