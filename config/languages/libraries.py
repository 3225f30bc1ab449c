"""The messages of Django and DRF that the API can answer with.

Their own translations have gaps, and address the reader formally. Listing the messages here puts
them in Rollbook's catalogues, which come first, and in the template that a host translates.
"""

from django.utils.translation import gettext_lazy, ngettext_lazy

MESSAGES = (
    gettext_lazy("This field is required."),
    gettext_lazy("This field may not be null."),
    gettext_lazy("This field may not be blank."),
    gettext_lazy("This list may not be empty."),
    gettext_lazy("This dictionary may not be empty."),
    gettext_lazy("Ensure this field has at least {min_length} characters."),
    gettext_lazy("Ensure this field has no more than {max_length} characters."),
    gettext_lazy("Ensure this field has at least {min_length} elements."),
    gettext_lazy("Ensure this field has no more than {max_length} elements."),
    gettext_lazy("Ensure this value is greater than or equal to {min_value}."),
    gettext_lazy("Ensure this value is less than or equal to {max_value}."),
    gettext_lazy("A valid number is required."),
    gettext_lazy("Integer value too large to convert to float"),
    gettext_lazy("String value too large."),
    gettext_lazy("Datetime value out of range."),
    gettext_lazy("Must be a valid UUID."),
    gettext_lazy("Null characters are not allowed."),
    gettext_lazy("Surrogate characters are not allowed: U+{code_point:X}."),
    gettext_lazy('Expected a dictionary of items but got type "{input_type}".'),
    gettext_lazy('Expected a list of items but got type "{input_type}".'),
    gettext_lazy("Invalid data. Expected a dictionary, but got {datatype}."),
    gettext_lazy('Method "{method}" not allowed.'),
    gettext_lazy("This password is too common."),
    ngettext_lazy(
        "This password is too short. It must contain at least %d character.",
        "This password is too short. It must contain at least %d characters.",
    ),
)
