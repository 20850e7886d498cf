// A hazard: the level is lost when the player touches its hitbox.
function main() {
    Self.SetHitbox(HITBOX);

    Events.OnCollide(function (e) {
        // Until the move has settled, the game is only trying places out.
        if (e.Settled && e.InHitbox && e.Actor.IsPlayer()) {
            FailLevel("Watch out for that!");
        }
    });
}
