"""The console's members, and the log of what they did."""

from django.db.models import Q
from django.http import HttpResponse

from patrata.errors import InputError
from patrata.web.accounts.models import User
from patrata.web.console.access import Desk, console, log, role_of
from patrata.web.console.models import LogLine, Member, Role
from patrata.web.site.private import go, number_in, posted


@console(Role.ADMINISTRATOR)
def people(desk: Desk) -> HttpResponse:
    request = desk.request
    if request.method == "POST":
        email, role = posted(request, "email", 254).lower(), number_in(posted(request, "role"))
        if not (user := User.objects.filter(email=email).first()):
            raise InputError(f"No account has the address {email}. Ask them to make one first.")
        if user == desk.user or user.is_staff:
            raise InputError("You cannot change your own role, or that of whoever runs the server.")
        if role in Role.values:
            Member.objects.update_or_create(user=user, defaults={"role": role})
            done = f"Gave {email} the {Role(role).label.lower()} role"
        else:
            Member.objects.filter(user=user).delete()
            done = f"Removed {email} from the console"
        # The log outlives an account, and so holds its number and not its address.
        log(desk.user, done.replace(email, f"account {user.pk}"))
        desk.tell(f"{done}.")
        return go(request, "console-people", pack=desk.pack_id)
    users = User.objects.filter(Q(is_staff=True) | Q(console__isnull=False)).order_by("email")
    return desk.show("people", members=[(user, role_of(user)) for user in users], roles=Role.choices)


@console()
def audit_log(desk: Desk) -> HttpResponse:
    rows = LogLine.objects.select_related("user").order_by("-pk")
    for word in desk.sought.split()[:10]:
        rows = rows.filter(Q(action__icontains=word) | Q(user__email__icontains=word))
    return desk.show("log", rows=desk.page_of(rows))
