from sqlalchemy import Table, Text

from parlour_gateway.schema import key, metadata, required

leagues = Table("leagues", metadata, key("app_id", Text), key("id", Text), required("terms", Text))
