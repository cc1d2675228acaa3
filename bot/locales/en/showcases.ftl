# The More… panel, live pages, champions' roles and Discord events.

button-panel = More…
button-live-page = Live page
button-share = Share with outsiders
button-stop-sharing = Stop sharing
button-list = Add to the server’s events
button-unlist = Take off the server’s events
button-no-role = No champion’s role
button-grant = Grant it
menu-role = Give its champion a role…
menu-remove = Remove a player…
panel-role = { $endless ->
    [1] This ladder has no seasons, so its champion gets { $role } only when it is closed.
   *[0] Its next champion gets { $role }, and keeps it until there is another.
  }
panel-shared = Anyone with this link can see its standings and games, with the players’ names: { $url }
needs-permission = For that I need the { $permission } permission, which I did not ask for when I joined. A manager can grant it with this button, or in the server’s settings under Roles. Then try again.
permission-manage-roles = Manage Roles
permission-create-events = Create Events
role-withheld = I could not give { $player } the champion’s role. { $why }
listing-description = { $kind }. To play, press Join on its sign-up in the channel. Being interested here does not enter you.
listing-withheld = I cannot keep { $name } up to date among the server’s events without the **Create Events** permission.
remove-sure = Remove { $player } from { $name }? { $kind ->
    [league] They forfeit all of this season’s games, finished or not.
   *[ladder] They resign its unfinished games.
  } They cannot join again for { $days } days.

## On the page

page-watch = Watch
page-tables = Games
web-edition-on = { $name } is being played: choose it in the menu.
web-in-play = in play
web-starts = starts
web-season-ends = ends
web-part-season = Season
web-part-division = Division
web-part-edition = Edition
web-part-round = Round

## Refusals

refused-no-such-competition = There is no such competition, or you cannot see its channel.
refused-not-shared = This link does not work, or no longer does. Ask its organiser for a new one.
refused-share-unwatched = This server has turned watching off, so nothing can be shared. A manager can change that with `/server watching:True`.
refused-competition-private = Not everyone in the server can see its channel, so it cannot be shown beyond that channel.
refused-listing-needs-start = A Discord event needs a time. Give the tournament one with `/tournament edit start:`.
refused-they-do-not-take-part = They do not take part in it.
refused-removed-lately = An organiser has removed you from it. You can join again in { $days ->
    [one] one day
   *[other] { $days } days
  }.
refused-role-unusable = That role is gone, or is not one that can be given. Make a new role for the champion, and choose that.
refused-role-has-powers = That role has a moderator’s or an organiser’s powers, which nobody should win in a game. Choose one without them.
refused-role-not-yours = You could not give that role yourself: that takes **Manage Roles**, and a role above it. Ask someone who can.
refused-role-needs-permission = I need the **Manage Roles** permission. A manager can grant it in the server’s settings, under Roles.
refused-role-above-me = That role is above mine. In the server’s settings, under Roles, drag it below mine.
