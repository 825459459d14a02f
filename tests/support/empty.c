// Linked against the whole of one library, to show that it needs only what it declares.
int main(void)
{
    return 0;
}
