"""What is asked about the applicant, the work and its place."""

from patrata.dpr.labels import agencies, states
from patrata.text.language import Language
from patrata.web.dpr.entries import Entry, Group


def applicant(language: Language) -> tuple[Group, ...]:
    say = language.say
    who = (
        Entry("applicant.name", say("Your full name"), help=say("As it is on your Aadhaar card.")),
        Entry("applicant.birth_date", say("Date of birth"), "date", say("Day, month and year: 15/08/1990")),
        Entry("applicant.address", say("Home address")),
        Entry("applicant.mobile", say("Mobile number"), keys="tel"),
        Entry(
            "applicant.experience",
            say("What work have you done before?"),
            "note",
            say("A bank trusts someone who knows the trade. Say where, and for how long."),
        ),
    )
    more = (
        Entry("applicant.qualification", say("Your degree, diploma or course")),
        Entry("applicant.email", say("Email address"), keys="email"),
    )
    return (
        Group(say("About you"), who, say("Do not write your Aadhaar or PAN number here.")),
        Group(say("Qualification and email"), more, is_folded=True),
    )


def activity(language: Language) -> tuple[Group, ...]:
    say = language.say
    sectors = {
        "manufacturing": say("Making things (manufacturing)"),
        "service": say("Giving a service"),
        "trading": say("Buying and selling (trading)"),
    }
    work = (
        Entry("activity.name", say("The work that you will do")),
        Entry(
            "activity.nic_code",
            say("NIC code"),
            help=say("The government's number for this kind of work. The search fills it in."),
            keys="numeric",
        ),
        Entry("activity.sector", say("What kind of work is it?"), "tiles", options=sectors),
        Entry("activity.unit_name", say("The name of your business")),
        Entry("activity.customers", say("Who will buy from you?"), "note"),
    )
    told = (
        Entry("activity.description", say("What will you make or offer?"), "note"),
        Entry("activity.process", say("How is the work done, step by step?"), "note"),
        Entry("activity.competitors", say("Who else does this work nearby?"), "note"),
        Entry("activity.advantage", say("Why will people choose you?"), "note"),
        Entry("activity.suppliers", say("Where will you buy your materials?"), "note"),
        Entry("activity.plans", say("How do you hope to grow?"), "note"),
        Entry("activity.licences", say("Which licences will you need?"), "note"),
    )
    return (
        Group(say("Your business"), work),
        Group(
            say("Tell the bank more"),
            told,
            say("A line or two for each is enough. The report's text is written from them."),
            is_folded=True,
            opens_while_empty=True,
        ),
    )


def place(language: Language) -> tuple[Group, ...]:
    say = language.say
    areas = {"rural": say("In a village (rural)"), "urban": say("In a town or city (urban)")}
    premises = {"owned": say("I own it"), "rented": say("On rent"), "leased": say("On lease")}
    where = (
        Entry("place.state", say("State"), "list", options=states(language)),
        Entry("place.district", say("District")),
        Entry("place.address", say("Address of the business")),
        Entry("place.pin", say("PIN code"), keys="numeric"),
        Entry(
            "place.area",
            say("Where is it?"),
            "tiles",
            say("This changes the subsidy. If you are not sure, ask your panchayat or municipality."),
            areas,
        ),
        Entry("place.premises", say("Whose is the shed or shop?"), "tiles", options=premises),
    )
    return (Group(say("Where you will work"), where),)


def application(language: Language) -> Group:
    say = language.say
    ifsc = say("The branch's code. It is printed in your passbook.")
    entries = (
        Entry("application.bank.name", say("Your bank")),
        Entry("application.bank.branch", say("Its branch")),
        Entry("application.bank.ifsc", say("Its IFSC"), help=ifsc),
        Entry("application.other_bank.name", say("A second choice of bank")),
        Entry("application.other_bank.branch", say("The second bank's branch")),
        Entry("application.other_bank.ifsc", say("The second bank's IFSC")),
        Entry(
            "application.agency",
            say("Agency"),
            "list",
            say("The office that checks your application and sends it to the bank."),
            agencies(language),
        ),
        Entry("application.training_institute", say("Where you had business training (EDP), if you did")),
        Entry(
            "application.wants_guarantee",
            say("Do you want a credit guarantee (CGTMSE)?"),
            "yes_no",
            say("For a fee, a government trust stands behind your loan in place of your property."),
            {"yes": say("Yes"), "no": say("No")},
        ),
        Entry("application.heard_from", say("How did you hear of PMEGP?")),
    )
    return Group(say("Your bank, and other details for the application form"), entries, is_folded=True)
