"""Logs that cannot hold an answer."""

import logging
import traceback


class ImpersonalFormatter(logging.Formatter):
    """A fault's kind and place, without its message: that can quote what a person sent."""

    def format(self, record: logging.LogRecord) -> str:
        match = getattr(getattr(record, "request", None), "resolver_match", None)
        line = f"{self.formatTime(record)} {record.levelname} {record.name} /{match.route if match else ''}"
        if not record.exc_info or not record.exc_info[0]:
            return f"{line} {getattr(record, 'status_code', '')}"
        return f"{line}\n{''.join(traceback.format_tb(record.exc_info[2]))}{record.exc_info[0].__name__}"
