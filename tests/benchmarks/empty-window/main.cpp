// The floor for start-up and memory: a Qt Widgets window the size of ours, with nothing in it.

#include <QApplication>
#include <QWidget>

namespace {

class EmptyWindow : public QWidget {
    void paintEvent(QPaintEvent*) override
    {
        QMetaObject::invokeMethod(
            this, [] { qInfo("Painted"); }, Qt::QueuedConnection);
    }
};

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    EmptyWindow window;
    window.resize(1000, 680);
    window.show();
    return QApplication::exec();
}
