from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="SourceCheck",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("pack", models.CharField(max_length=200)),
                ("url", models.TextField()),
                ("matches", models.BooleanField()),
                ("checked", models.DateTimeField()),
            ],
        ),
        migrations.CreateModel(
            name="LoadedScheme",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("pack", models.CharField(max_length=200)),
                ("scheme", models.CharField(max_length=200)),
                ("digest", models.CharField(max_length=64)),
                ("changed", models.DateField()),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("pack", "scheme"), name="one_row_a_scheme")],
            },
        ),
    ]
